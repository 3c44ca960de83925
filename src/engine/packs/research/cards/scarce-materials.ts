import type { Power } from '../../../rules/definitions';
import { freeResearch, researcher, researchIsOver } from '../attempt';
import type { ResearchCard } from '../progress';

const id = 'scarce-materials';

const power: Power = {
  cost: { supplies: 1 },
  check: (game) => (!researcher(game) && 'Research takes a Scientist in the Laboratory.') || researchIsOver(game),
  use: (game) => freeResearch(game, researcher(game)),
};

export const scarceMaterialsResearch: ResearchCard = {
  id,
  title: 'Scarce Materials',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'Research may cost 1 Supply in place of its Action.',
  text: 'While this card is current, a try at Research may cost 1 Supplies in place of its Action.',
  hooks: { cardPower: () => ({ card: { kind: 'research', id }, title: 'Scarce Materials', power }) },
};

import { kindById } from '../../core/units';
import type { ResearchCard } from '../../research/progress';
import { available, bringIn, chooseNewcomer } from '../../round/reinforcements';

const id = 'scientist-arrives';

export const scientistArrivesResearch: ResearchCard = {
  id,
  title: 'Scientist Arrives',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'A Scientist of your choice joins.',
  text: "Choose 1 available (of this game's level or lower, not in play and not in the Cemetery) scientist Hero and place it in Town Center at full Strength. No effect if there is none.",
  ruling: 'One wording draws the Hero at random. Chosen: the corrected wording, in which the players pick.',
  *resolve(game) {
    const is = yield* chooseNewcomer(
      game,
      id,
      available(game, 'hero').filter((is) => kindById(game, is).traits.includes('scientist')),
    );
    if (is) yield* bringIn(game, is, 'center', id);
  },
};

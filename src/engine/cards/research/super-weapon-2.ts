import type { ResearchCard } from '../../research/progress';
import { gainPart } from '../../research/super-weapon';

const id = 'super-weapon-2';

export const superWeapon2Research: ResearchCard = {
  id,
  title: 'Super Weapon Part',
  stage: 'breakthrough',
  target: 5,
  supplyCost: 1,
  summary: 'Gain a Super Weapon part.',
  text: 'Choose 1 Super Weapon part you do not have and put it into play. If you already have 3 parts, you gain the fourth only if Professor Agee is in the Laboratory now; otherwise you gain nothing.',
  resolve: (game) => gainPart(game, id),
};

import type { UnitKind } from '../../../rules/definitions';
import { closeCombat, reroll, takeOwnAction } from '../effects/shared-abilities';

export const deputySchmidt: UnitKind = {
  id: 'deputy-schmidt',
  title: 'Deputy Schmidt',
  shortName: 'Schmidt',
  icon: 'police-badge',
  role: 'hero',
  strength: [4, 2],
  hits: [1, 1],
  move: 4,
  traits: ['police', 'tenacious'],
  summary: 'A brawler with an Action of his own each round.',
  abilities: [
    {
      id: 'initiative',
      title: 'Initiative',
      kind: 'character-action',
      knack: { grants: 'self' },
      text: 'Free, once a round: he gains 1 Action that only he can spend.',
      gift: true,
      power: { use: takeOwnAction },
    },
    closeCombat,
    reroll,
  ],
};

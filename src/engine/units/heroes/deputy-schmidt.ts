import type { UnitKind } from '../../core/definitions';
import { closeCombat, reroll, takeOwnAction } from '../shared-abilities';

export const deputySchmidt: UnitKind = {
  id: 'deputy-schmidt',
  title: 'Deputy Schmidt',
  shortName: 'Schmidt',
  icon: 'police-badge',
  role: 'hero',
  level: 1,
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
      text: 'Once per Action Phase, at no Action cost: he takes 1 Action of any kind, for himself only.',
      power: { use: takeOwnAction },
    },
    {
      id: 'close-combat',
      title: 'Close Combat',
      kind: 'passive',
      text: 'Gets 1 shift in all its Hand-to-hand, attacking or defending.',
      ...closeCombat,
    },
    {
      id: 'reroll',
      title: 'Reroll',
      kind: 'reaction',
      text: 'Once in each Hand-to-hand this unit fights, attacking or defending, you may reroll both dice. The second roll stands.',
      ...reroll,
    },
  ],
};

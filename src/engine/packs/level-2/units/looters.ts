import type { UnitKind } from '../../../rules/definitions';
import { looterAdvance } from '../../level-1/effects/shared-texts';

export const lootersKind: UnitKind = {
  id: 'looters',
  title: 'Looters',
  shortName: 'Looters',
  icon: 'bandit',
  role: 'looters',
  strength: [6, 3],
  hits: [3, 3],
  move: 1,
  traits: ['looter', 'surface-only'],
  summary: 'They fight everyone on their way to rob the town.',
  ruling: 'The 3 Hits on each side are unconfirmed. Plunder is one total, shared between Supplies and Ammo.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'An Event card brings them to the Start space of the above-ground track with the most Chaos (you break ties), in time to move in that PRFN phase.',
    },
    looterAdvance,
    {
      id: 'plunder',
      title: 'Plunder',
      kind: 'reaction',
      text: 'In Town Center they take Supplies and Ammo, in a mix of your choice, up to their Strength. Then they leave the game.',
    },
  ],
};

import type { UnitKind } from '../../core/definitions';
import { bringsStock, closeCombat, escort, longRange } from '../shared-abilities';

export const rangers: UnitKind = {
  id: 'rangers',
  title: 'Rangers',
  shortName: 'Rangers',
  icon: 'binoculars',
  role: 'special',
  level: 2,
  strength: [5, 3],
  hits: [2, 2],
  move: 3,
  traits: ['special-civilian', 'military'],
  summary: 'Soldiers who patrol for free and shoot far.',
  abilities: [
    {
      id: 'ammo-load',
      title: 'Ammo Load',
      kind: 'on-entry',
      text: 'They enter by Event card on the Start space of the Story track. Gain 4 Ammo.',
      ...bringsStock({ ammo: 4 }),
    },
    {
      id: 'close-combat',
      title: 'Close Combat',
      kind: 'passive',
      text: 'Gets 1 shift in all its Hand-to-hand, attacking or defending.',
      ...closeCombat,
    },
    {
      id: 'long-range',
      title: 'Long Range',
      kind: 'passive',
      text: 'May use Gunfire on a space 2 spaces away, with 1 shift against the players. Not on the tunnel track and not through Town Center.',
      ...longRange,
    },
    {
      id: 'patrol',
      title: 'Patrol',
      kind: 'passive',
      text: 'In each PRFN phase they may move 1 space in either direction for free, attacking any Zeds or Looters they move into.',
      ...escort,
    },
  ],
};

import type { UnitKind } from '../../../rules/definitions';
import { bringsStock, closeCombat, escort, longRange } from '../../level-1/effects/shared-abilities';

export const rangers: UnitKind = {
  id: 'rangers',
  title: 'Rangers',
  shortName: 'Rangers',
  icon: 'binoculars',
  role: 'special',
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
      text: "An Event card brings them, with 4 Ammo, to the Story track's Start space.",
      ...bringsStock({ ammo: 4 }),
    },
    closeCombat,
    longRange,
    {
      id: 'patrol',
      title: 'Patrol',
      kind: 'passive',
      text: 'A free move of 1 space, either way, in every PRFN phase. It may be an attack.',
      ...escort,
    },
  ],
};

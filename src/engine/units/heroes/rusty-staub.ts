import type { UnitKind } from '../../core/definitions';
import { gain } from '../../core/resources';
import { isReduced } from '../../core/units';
import { freeFirstShot } from '../shared-abilities';

const id = 'rusty-staub';

export const rustyStaub: UnitKind = {
  id,
  title: 'Rusty Staub',
  shortName: 'Rusty',
  icon: 'cowboy-boot',
  role: 'hero',
  level: 2,
  strength: [4, 5],
  hits: [1, 1],
  move: 4,
  traits: ['hardy'],
  summary: 'A scavenger who fights harder when hurt.',
  abilities: [
    {
      id: 'survivalist',
      title: 'Survivalist',
      kind: 'passive',
      text: 'Each of his Forage Actions gives 1 extra Supply, even if the roll finds nothing.',
      hooks: {
        *foraged(game, unit, self) {
          if (unit === self) gain(game, 'supplies', 1, id);
        },
      },
    },
    {
      id: 'free-first-shot',
      title: 'Free First Shot',
      kind: 'passive',
      text: "This unit's first Gunfire attack each round uses no Ammo. It still costs its Action.",
      ...freeFirstShot,
    },
    {
      id: 'lucky',
      title: 'Lucky',
      kind: 'passive',
      text: 'He rolls 2 dice for his saving roll and keeps the higher.',
      hooks: { saveDice: (_, unit, self) => unit === self && 1 },
    },
    {
      id: 'fierce',
      title: 'Fierce',
      kind: 'passive',
      text: 'On his reduced side his Strength is 5 in Hand-to-hand but 2 for Gunfire. On his full side it is 4 for both.',
      hooks: { gunStrength: (game, { shooter }, self) => shooter === self && isReduced(game, self) && 2 },
    },
  ],
};

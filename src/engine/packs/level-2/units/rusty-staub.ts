import type { UnitKind } from '../../../rules/definitions';
import { isReduced } from '../../../rules/units';
import { freeFirstShot } from '../../level-1/effects/shared-abilities';

const id = 'rusty-staub';

export const rustyStaub: UnitKind = {
  id,
  title: 'Rusty Staub',
  shortName: 'Rusty',
  icon: 'cowboy-boot',
  role: 'hero',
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
      text: 'Whenever he Forages, gain 1 more Supply, whatever the roll.',
      hooks: { forageExtra: (_, unit, self) => unit === self && { stock: 'supplies', amount: 1 } },
    },
    freeFirstShot,
    {
      id: 'lucky',
      title: 'Lucky',
      kind: 'passive',
      text: 'His saving roll is the higher of 2 dice.',
      hooks: { saveDice: (_, unit, self) => unit === self && 1 },
    },
    {
      id: 'fierce',
      title: 'Fierce',
      kind: 'passive',
      text: 'When reduced he fights Hand-to-hand with Strength 5, but shoots with 2. Unhurt, both are 4.',
      hooks: { gunStrength: (game, { shooter }, self) => shooter === self && isReduced(game, self) && 2 },
    },
  ],
};

import type { UnitKind } from '../../../rules/definitions';
import { bringsStock, immune, reroll } from '../../level-1/effects/shared-abilities';

export const horatio: UnitKind = {
  id: 'horatio',
  title: 'Horatio',
  shortName: 'Horatio',
  icon: 'gorilla',
  role: 'hero',
  strength: [4, 3],
  hits: [2, 2],
  move: 4,
  traits: ['animal', 'tenacious', 'no-gunfire', 'catacomb-pass'],
  summary: 'An ape who fights hard, and adds no Infection by it.',
  ruling: 'He is a Hero, though he takes 4 Hits as Civilians do.',
  abilities: [
    {
      id: 'food-cache',
      title: 'Food Cache',
      kind: 'on-entry',
      text: 'He brings 3 Supplies, also at setup.',
      ...bringsStock({ supplies: 3 }),
    },
    immune,
    reroll,
    {
      id: 'acts-in-chaos',
      title: 'Acts in Chaos',
      kind: 'passive',
      text: 'Chaos ends his move, but does not keep him from acting.',
      hooks: { bravesChaos: (_, unit, self) => unit === self && 'acts' },
    },
  ],
};

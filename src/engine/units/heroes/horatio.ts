import type { UnitKind } from '../../core/definitions';
import { bringsStock, reroll } from '../shared-abilities';

export const horatio: UnitKind = {
  id: 'horatio',
  title: 'Horatio',
  shortName: 'Horatio',
  icon: 'gorilla',
  role: 'hero',
  level: 4,
  strength: [4, 3],
  hits: [2, 2],
  move: 4,
  traits: ['animal', 'tenacious', 'no-gunfire', 'catacomb-pass'],
  summary: 'An ape who fights hard and catches nothing.',
  ruling:
    'Listed both as a Hero and as a heroic Civilian (chosen: a Hero who takes 4 Hits). Accounts differ on whether Chaos stops his move (chosen: it does).',
  abilities: [
    {
      id: 'food-cache',
      title: 'Food Cache',
      kind: 'on-entry',
      text: 'When he enters play, setup included, gain 3 Supplies.',
      ...bringsStock({ supplies: 3 }),
    },
    {
      id: 'immune',
      title: 'Immune',
      kind: 'passive',
      text: 'His Hand-to-hand never raises Infection, attacking or defending.',
      hooks: { fightInfection: (_, { fighter }, self) => fighter === self && 0 },
    },
    {
      id: 'reroll',
      title: 'Reroll',
      kind: 'reaction',
      text: 'Once in each Hand-to-hand this unit fights, attacking or defending, you may reroll both dice. The second roll stands.',
      ...reroll,
    },
    {
      id: 'acts-in-chaos',
      title: 'Acts in Chaos',
      kind: 'passive',
      text: 'May take Actions on a space with Chaos. He must still stop on entering one.',
      hooks: { bravesChaos: (_, unit, self) => unit === self && 'acts' },
    },
  ],
};

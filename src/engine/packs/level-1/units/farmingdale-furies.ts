import type { UnitKind } from '../../../rules/definitions';

export const farmingdaleFuries: UnitKind = {
  id: 'farmingdale-furies',
  title: 'Farmingdale Furies',
  shortName: 'Furies',
  icon: 'roller-skate',
  role: 'heroic',
  strength: [6, 3],
  hits: [2, 2],
  move: 4,
  traits: ['tenacious', 'no-gunfire'],
  summary: 'A roller derby team: fast, tough and unarmed.',
  abilities: [],
};

import type { UnitKind } from '../../../rules/definitions';

export const civilians: UnitKind = {
  id: 'civilians',
  title: 'Civilians',
  shortName: 'Civilians',
  icon: 'backup',
  role: 'civilians',
  hits: [2, 2],
  move: 2,
  traits: [],
  abilities: [],
  summary: 'Townsfolk who fight. Those in the Villages start Defiant: they will not move until they are attacked.',
};

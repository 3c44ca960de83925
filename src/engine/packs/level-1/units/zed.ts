import type { UnitKind } from '../../../rules/definitions';

export const ordinaryZed: UnitKind = {
  id: 'zed',
  title: 'Zeds',
  shortName: 'Zeds',
  icon: 'shambling-zombie',
  role: 'zed',
  hits: [3, 3],
  move: 1,
  traits: [],
  abilities: [],
  summary: 'They move 1 space toward Town Center whenever their track activates. Killed ones go back to the bag.',
};

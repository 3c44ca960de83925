import type { UnitKind } from '../../../rules/definitions';

export const giants: UnitKind = {
  id: 'giants',
  title: 'Giants',
  shortName: 'Giants',
  icon: 'giant',
  role: 'super-zed',
  strength: [12, 6],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'They have no tricks, only Strength 12.',
  abilities: [],
};

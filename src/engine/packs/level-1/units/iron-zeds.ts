import type { UnitKind } from '../../../rules/definitions';

export const ironZeds: UnitKind = {
  id: 'iron-zeds',
  title: 'Iron Zeds',
  shortName: 'Iron',
  icon: 'metal-golem-head',
  role: 'super-zed',
  strength: [10, 5],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'Half of all Hits bounce off them.',
  abilities: [
    {
      id: 'tenacious',
      title: 'Tenacious',
      kind: 'passive',
      text: 'They roll a die against every Hit, whatever deals it: 1-3 cancels it.',
      hooks: { protection: (_, unit, self) => unit === self && [1, 2, 3] },
    },
  ],
};

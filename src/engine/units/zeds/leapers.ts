import type { UnitKind } from '../../core/definitions';

export const leapers: UnitKind = {
  id: 'leapers',
  title: 'Leapers',
  shortName: 'Leapers',
  icon: 'jump-across',
  role: 'super-zed',
  level: 1,
  strength: [4, 2],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'No Terrain helps against them.',
  abilities: [
    {
      id: 'leap',
      title: 'Leap',
      kind: 'passive',
      text: 'A unit defending against them or their mob gets no Terrain shift at all, including from a Barricade or the Stronghold.',
      hooks: { cancelsTerrain: (_, { foes }, self) => foes.includes(self) },
    },
  ],
};

import type { UnitKind } from '../../../rules/definitions';

export const leapers: UnitKind = {
  id: 'leapers',
  title: 'Leapers',
  shortName: 'Leapers',
  icon: 'jump-across',
  role: 'super-zed',
  strength: [4, 2],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'Neither Terrain nor a Barricade helps a defender against them.',
  abilities: [
    {
      id: 'leap',
      title: 'Leap',
      kind: 'passive',
      text: 'Defenders get no Terrain shift against them or their mob: none from the space, a Barricade, the Stronghold or a train.',
      hooks: { cancelsTerrain: (_, { foes }, self) => foes.includes(self) },
    },
  ],
};

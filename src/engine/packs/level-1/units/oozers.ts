import type { UnitKind } from '../../../rules/definitions';
import { infects } from '../effects/shared-abilities';

export const oozers: UnitKind = {
  id: 'oozers',
  title: 'Oozers',
  shortName: 'Oozers',
  icon: 'vomiting',
  role: 'super-zed',
  strength: [5, 3],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'Fighting them raises Infection by 3.',
  abilities: [
    {
      id: 'contagious',
      title: 'Contagious',
      kind: 'passive',
      text: 'A fight with them or their mob adds 3 Infection, not 1.',
      ...infects(3),
    },
  ],
};

import type { UnitKind } from '../../core/definitions';
import { infects, secondMove } from '../shared-abilities';

const id = 'wolf-zeds';

export const wolfZeds: UnitKind = {
  id,
  title: 'Wolf Zeds',
  shortName: 'Wolves',
  icon: 'wolf-head',
  role: 'super-zed',
  level: 1,
  strength: [5, 3],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'They move twice, and their bite is worse.',
  abilities: [
    {
      id: 'savage-bite',
      title: 'Savage Bite',
      kind: 'passive',
      text: 'Hand-to-hand against them or their mob raises Infection by 2 instead of 1.',
      ...infects(2),
    },
    {
      id: 'second-move',
      title: 'Second Move',
      kind: 'passive',
      text: "After their track's normal moves in each activation, they try to move 1 more space, alone, fighting as usual. They do not do this in a BRAINS! round.",
      hooks: {
        *activated(game, { zeds }, self) {
          if (zeds.includes(self)) yield* secondMove(game, self, id);
        },
      },
    },
  ],
};

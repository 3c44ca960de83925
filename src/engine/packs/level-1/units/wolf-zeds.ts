import type { UnitKind } from '../../../rules/definitions';
import { infects, secondMove } from '../effects/shared-abilities';

const id = 'wolf-zeds';

export const wolfZeds: UnitKind = {
  id,
  title: 'Wolf Zeds',
  shortName: 'Wolves',
  icon: 'wolf-head',
  role: 'super-zed',
  strength: [5, 3],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'They move twice, and fighting them adds 2 Infection.',
  abilities: [
    {
      id: 'savage-bite',
      title: 'Savage Bite',
      kind: 'passive',
      text: 'A fight with them or their mob adds 2 Infection, not 1.',
      ...infects(2),
    },
    {
      id: 'second-move',
      title: 'Second Move',
      kind: 'passive',
      knack: { fast: true },
      text: 'Once their track has moved, they advance 1 more space, alone. Not in a BRAINS! round.',
      hooks: {
        *activated(game, { zeds }, self) {
          if (zeds.includes(self)) yield* secondMove(game, self, id);
        },
      },
    },
  ],
};

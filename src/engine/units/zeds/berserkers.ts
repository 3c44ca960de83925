import type { UnitKind } from '../../core/definitions';
import { advance } from '../../round/advance';

const id = 'berserkers';

export const berserkers: UnitKind = {
  id,
  title: 'Berserkers',
  shortName: 'Berserkers',
  icon: 'axe-swing',
  role: 'super-zed',
  level: 1,
  strength: [7, 4],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'They press on for as long as they win.',
  abilities: [
    {
      id: 'rampage',
      title: 'Rampage',
      kind: 'reaction',
      text: 'Whenever they attack and win, they at once move 1 more space toward Town Center, leaving any mob partner behind. Repeat for as long as they keep attacking and winning.',
      hooks: {
        *zedsWon(game, { zeds, space }, self) {
          if (zeds.includes(self) && self.at === space) yield* advance(game, [self], id);
        },
      },
    },
  ],
};

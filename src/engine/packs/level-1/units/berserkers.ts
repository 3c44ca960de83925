import type { UnitKind } from '../../../rules/definitions';
import { advance } from '../../../rules/round/advance';

const id = 'berserkers';

export const berserkers: UnitKind = {
  id,
  title: 'Berserkers',
  shortName: 'Berserkers',
  icon: 'axe-swing',
  role: 'super-zed',
  strength: [7, 4],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'They advance again after every attack that they win.',
  abilities: [
    {
      id: 'rampage',
      title: 'Rampage',
      kind: 'reaction',
      knack: { fast: true },
      text: 'After each attack that they win they advance again at once, without the rest of their mob.',
      hooks: {
        *zedsWon(game, { zeds, space }, self) {
          if (zeds.includes(self) && self.at === space) yield* advance(game, [self], id);
        },
      },
    },
  ],
};

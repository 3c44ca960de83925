import { isOnBoard, pathBetween, trackOf } from '../../board/geography';
import type { UnitKind } from '../../core/definitions';
import { isFighter } from '../../core/roles';
import { kindOf } from '../../core/units';
import type { Place, Track } from '../../core/words';

const id = 'wilson-the-hermit';

const NEIGHBOURS: [Track, Track][] = [
  ['forest', 'mountain'],
  ['mountain', 'highway'],
  ['highway', 'suburbs'],
  ['suburbs', 'forest'],
  ['tunnel', 'highway'],
  ['tunnel', 'suburbs'],
];

const BACK_WAYS = NEIGHBOURS.flatMap(([a, b]) =>
  [0, 1, 2, 3, 4, 5, 6].flatMap((number): [Place, Place][] => [
    [`${a}-${number}`, `${b}-${number}`],
    [`${b}-${number}`, `${a}-${number}`],
  ]),
);

export const wilsonTheHermit: UnitKind = {
  id,
  title: 'Wilson the Hermit',
  shortName: 'Wilson',
  icon: 'hooded-figure',
  role: 'hero',
  level: 4,
  strength: [2, 1],
  hits: [1, 1],
  move: 4,
  traits: ['forager', 'catacomb-pass'],
  summary: 'He sees what is coming, and knows every back way.',
  ruling: 'Shortcuts is missing from the card summaries but is part of how he is played. Chosen: included.',
  abilities: [
    {
      id: 'visions',
      title: 'Visions',
      kind: 'passive',
      text: 'You may look at the top card of the Story deck at any time, for free.',
      hooks: {
        foreseen({ world }) {
          const [next] = world.stories;
          return typeof next === 'string' && { kind: 'story', id: next };
        },
      },
    },
    {
      id: 'lucky-charm',
      title: 'Lucky Charm',
      kind: 'passive',
      text: 'Another Player unit on his space (not in Town Center) rolls 1 extra die and drops the worst in all its own rolls: Hand-to-hand, Gunfire, Forage, saving rolls, preventing Hits and ability rolls.',
      hooks: {
        extraDice: (_, { unit }, self) =>
          unit !== self && isFighter(unit) && unit.at === self.at && trackOf(self.at) !== null && 1,
      },
    },
    {
      id: 'shortcuts',
      title: 'Shortcuts',
      kind: 'passive',
      text: 'Once per Move Action, for 1 movement point, he may step from a numbered space to the space with the same number on a neighbouring track. The neighbouring pairs are forest-mountain, mountain-highway, highway-suburbs, suburbs-forest, tunnel-highway and tunnel-suburbs. Another Player unit may take such a step from the space he is on, and may leave Catacombs he is in without rolling. Retreats never use a shortcut.',
      hooks: {
        shortcuts(game, unit, self) {
          if (!isFighter(unit)) return false;
          const isNear = (space: Place) => (pathBetween(unit.at, space)?.length ?? Infinity) <= kindOf(game, unit).move;
          const ways = BACK_WAYS.filter(
            ([off, on]) => (unit === self || off === self.at) && isNear(off) && isOnBoard(game, on),
          );
          return ways.length > 0 && ways;
        },
        guided: (_, { unit, from }, self) => isFighter(unit) && from === self.at,
      },
    },
  ],
};

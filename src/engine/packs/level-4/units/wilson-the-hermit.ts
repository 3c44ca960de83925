import { isOnBoard, trackOf } from '../../../rules/board/geography';
import { placesWithin } from '../../../rules/board/nearby';
import type { UnitKind } from '../../../rules/definitions';
import { isFighter } from '../../../rules/roles';
import { kindOf } from '../../../rules/units';
import type { Place, Track } from '../../../rules/words';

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
  strength: [2, 1],
  hits: [1, 1],
  move: 4,
  traits: ['forager', 'catacomb-pass'],
  summary: 'He sees the next Story card, and crosses between tracks.',
  ruling: 'Not every source lists Shortcuts. This game includes it.',
  abilities: [
    {
      id: 'visions',
      title: 'Visions',
      kind: 'passive',
      text: 'The top card of the Story deck is always known.',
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
      text: 'Outside Town Center, each other fighter on his space adds a die to its own rolls and drops the worst: fights, shots, Foraging, saving rolls, rolls against Hits and abilities.',
      hooks: {
        extraDice: (_, { unit }, self) =>
          unit !== self && isFighter(unit) && unit.at === self.at && trackOf(self.at) !== null && 1,
      },
    },
    {
      id: 'shortcuts',
      title: 'Shortcuts',
      kind: 'passive',
      text: 'Once in each move he may cross to the same number on a neighbouring track, as 1 step. The tracks form a ring: forest, mountain, highway, suburbs, and forest again. The tunnel neighbours the highway and the suburbs. Other fighters may cross from his space, and leave Catacombs that he is in without a roll. Nobody crosses in retreat.',
      hooks: {
        shortcuts(game, unit, self) {
          if (!isFighter(unit)) return false;
          const near = placesWithin(game, unit.at, kindOf(game, unit).move);
          const isNear = (space: Place) => space === unit.at || near.includes(space);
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

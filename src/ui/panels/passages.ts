import { type EndingView, list, type Piece } from '../../engine/app';

// Each list runs from the worst band to the best.
const TOWN = {
  won: [
    'The sun comes up on a town in name only. Those who can walk leave by noon, and nobody locks a door.',
    'Farmingdale has lived, barely. It will be years before anyone sleeps with a window open.',
    'By breakfast there is coffee on the courthouse steps. The town counts its losses, and then it finds its hammers.',
    'The relief column expects ruins, and is waved in by a crossing guard. School opens on Monday.',
    'Farmingdale stands almost as it stood at dusk. Other towns send people to ask how it was done.',
  ],
  lost: [
    'The radio falls silent before dawn. The next county map shows only a crossroads.',
    'The town is gone. A few pages of its log are found in the spring, and they end in mid-sentence.',
    'Farmingdale falls, but slowly, and the next town down the line has time to bar its doors.',
    'The last defenders leave in good order, carrying the town bell. They mean to hang it again.',
    'It was so nearly morning. Those who got out are already planning the way back.',
  ],
};
const LAND = [
  'Smoke stands over every road. The county is fenced off, and the fence is never taken down.',
  'Whole streets are ash, and the outlying farms will see no harvest this year.',
  'The fires were few. Most houses stand as they were left, with supper still on the table.',
];
const PEOPLE = [
  'Of the families in the villages, none is heard from again.',
  'A few families come through. They pin photographs to the station wall, and meet every train.',
  'The villagers come through in their hundreds, and none of them forgets who held the road.',
];

function sayHeroes(heroes: Piece[], won: boolean): string {
  const say = (group: Piece[], fate: string) =>
    group.length > 0 ? [`${list(group.map(({ name }) => name))} ${fate}.`] : [];
  const living = heroes.filter(({ at }) => at !== 'cemetery');
  return [
    ...say(
      living.filter(({ coma }) => !coma),
      won ? 'saw the sun rise' : 'fought to the end',
    ),
    ...say(
      living.filter(({ coma }) => coma),
      won ? 'slept through the dawn in a Hospital bed' : 'never woke',
    ),
    ...say(
      heroes.filter(({ at }) => at === 'cemetery'),
      'died for the town',
    ),
  ].join(' ');
}

/** The epilogue, heading by heading. */
export function passagesOf({ outcome, epilogue }: EndingView, heroes: Piece[]) {
  return [
    { heading: 'The town', text: [TOWN[outcome][epilogue.score - 1], ...epilogue.legacies].join(' ') },
    { heading: 'The county', text: epilogue.chaos && LAND[epilogue.chaos - 1] },
    { heading: 'The Refugees', text: epilogue.refugees && PEOPLE[epilogue.refugees - 1] },
    { heading: 'The Heroes', text: sayHeroes(heroes, outcome === 'won') },
  ].filter(({ text }) => text);
}

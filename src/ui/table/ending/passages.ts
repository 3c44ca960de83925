import { type EndingView, isFighter, isInPlay, type Passage, passageFor, total, type View } from '../../../engine/app';

function factsOf({ outcome, epilogue }: EndingView, { pieces, spaces, round, eventsLeft }: View) {
  const fighters = pieces.filter(isFighter);
  return {
    ...epilogue,
    won: outcome === 'won',
    round,
    eventsLeft,
    ruins: total(spaces.map(({ markers }) => markers.filter((marker) => marker === 'chaos').length)),
    inCamp: pieces.filter(({ role, at }) => role === 'refugees' && at === 'camp').length,
    defenders: fighters.filter((piece) => isInPlay(piece) && !piece.coma).length,
    buried: pieces.filter(({ at }) => at === 'cemetery').length,
  };
}

type Facts = ReturnType<typeof factsOf>;

// The first passage whose facts hold is told. `score`, `chaos` and `refugees` are bands, from 1 for the worst.
const HELD: Passage<Facts>[] = [
  [
    (f) => f.score === 5 && f.buried <= 1 && f.ruins <= 3,
    'Farmingdale stands almost as it stood at dusk. Other towns send people to ask how it was done.',
  ],
  [
    (f) => f.score === 5,
    'Farmingdale has paid for this morning, and is strong enough to bear it. Other towns send people to ask how it was done.',
  ],
  [
    (f) => f.score === 4,
    'The relief column expects a dead town, and is waved in by a crossing guard. School opens on Monday.',
  ],
  [
    (f) => f.score === 3,
    'By breakfast there is coffee on the courthouse steps. The town takes stock, and then it finds its hammers.',
  ],
  [(f) => f.score === 2, 'Farmingdale has lived, barely. It will be years before anyone sleeps with a window open.'],
  [() => true, 'The sun comes up on a town in name only. Those who can walk leave by noon, and nobody locks a door.'],
];
const FALLEN: Passage<Facts>[] = [
  [
    (f) => f.score >= 3 && f.eventsLeft <= 2,
    'It was so nearly morning. Those who got out are already planning the way back.',
  ],
  [
    (f) => f.score >= 4 && f.defenders >= 2,
    'The last defenders leave in good order, carrying the town bell. They mean to hang it again.',
  ],
  [
    (f) => f.score >= 3 && f.round > f.eventsLeft,
    'Farmingdale falls, but slowly, and the next town down the line has time to bar its doors.',
  ],
  [
    (f) => f.score >= 2,
    'The town is gone. A few pages of its log are found in the spring, and they end in mid-sentence.',
  ],
  [() => true, 'The radio falls silent before dawn. The next county map shows only a crossroads.'],
];
const LAND: Passage<Facts>[] = [
  [
    (f) => f.chaos === 1,
    'Ruin follows ruin along the roads. The county is fenced off, and the fence is never taken down.',
  ],
  [(f) => f.chaos === 2, 'Much of the county lies in ruins, and it will see no harvest this year.'],
  [(f) => f.ruins >= 4, 'The night has left deep scars. Along the roads, whole neighbourhoods lie in ruins.'],
  [(f) => f.ruins >= 1 && f.won, 'Not all of the county came through, but what lies in ruins can be built again.'],
  [(f) => f.ruins >= 1, 'Little of the county lies in ruins yet, and there is no town left to keep it so.'],
  [(f) => f.won, 'Morning finds order on every road in the county.'],
  [() => true, 'There was order on every road to the last. It was the town itself that gave way.'],
];
const PEOPLE: Passage<Facts>[] = [
  [(f) => f.refugees === 1, 'The Camp stands empty, and no family is left in the Villages or on the roads.'],
  [
    (f) => f.won && f.inCamp >= 3,
    'The villagers come through in their hundreds, and none of them forgets who held the road.',
  ],
  [
    (f) => f.won && f.inCamp > 0,
    'A few families wake in the Camp. They pin photographs to its gate, and ask everyone for news.',
  ],
  [(f) => f.won, 'The Camp stands empty. The families that live see the morning from wherever the night left them.'],
  [(f) => f.inCamp > 0, 'The families in the Camp had thought themselves safe. Now they must take to the road again.'],
  [() => true, 'The Camp is empty when the town falls. The families that still live have nowhere left to run to.'],
];

/** The epilogue, heading by heading. */
export function passagesOf(ending: EndingView, view: View) {
  const facts = factsOf(ending, view);
  return [
    { heading: 'The town', text: [passageFor(facts.won ? HELD : FALLEN, facts), ...facts.legacies].join(' ') },
    { heading: 'The county', text: facts.chaos && passageFor(LAND, facts) },
    { heading: 'The Refugees', text: facts.refugees && passageFor(PEOPLE, facts) },
  ].filter(({ text }) => text);
}

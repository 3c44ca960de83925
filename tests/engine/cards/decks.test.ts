import { expect, test } from 'vitest';
import { checkSetup, directPath, LEVELS, lengthsOf, watchNewGame } from '../../../src/engine/app';
import { PRINTED, times } from './kit';

/** Level, length, then special and normal cards for Acts 1 to 4, and early Research cards. */
const DECKS = [
  [2, 'short', [0, 1, 2, 2], [2, 6, 4, 2]],
  [2, 'standard', [0, 1, 2, 2], [3, 8, 6, 3]],
  [2, 'extended', [0, 2, 2, 2], [4, 9, 8, 4]],
  [3, 'short', [0, 2, 2, 2], [2, 5, 4, 2], 3],
  [3, 'standard', [0, 2, 2, 2], [3, 7, 6, 3], 4],
  [3, 'extended', [0, 2, 2, 3], [4, 9, 8, 3], 5],
  [3, 'long', [0, 2, 3, 3], [5, 11, 9, 4], 6],
  [3, 'epic', [0, 3, 3, 3], [6, 12, 11, 5], 7],
  [4, 'short', [0, 3, 2, 2], [2, 4, 4, 2], 3],
  [4, 'standard', [0, 3, 2, 2], [3, 6, 6, 3], 4],
  [4, 'extended', [0, 3, 2, 3], [4, 8, 8, 3], 5],
  [4, 'long', [0, 3, 3, 3], [5, 10, 9, 4], 6],
  [4, 'epic', [0, 4, 3, 3], [6, 11, 11, 5], 7],
  [5, 'short', [0, 3, 3, 2], [2, 4, 4, 2], 3],
  [5, 'standard', [0, 3, 3, 2], [3, 6, 6, 3], 4],
  [5, 'extended', [0, 3, 3, 3], [4, 8, 8, 3], 5],
  [5, 'long', [0, 3, 4, 3], [5, 10, 9, 4], 6],
  [5, 'epic', [0, 4, 4, 3], [6, 11, 11, 5], 7],
];

/** These bring no decision, so setup runs to its end. */
const HEROES = ['sheriff-hunt', 'deputy-schmidt', 'captain-piazza', 'pickles', 'riot-police'];

const printed = (deck, id) => PRINTED[deck].find((card) => card.id === id);
const idsUpTo = (deck, level) => PRINTED[deck].filter((card) => card.level <= level).map(({ id }) => id);
const worldsOf = (setup, seeds) =>
  Array.from({ length: seeds }, (_, seed) => directPath({ modules: [], seed, ...setup }).world);
/** Setup may stop for a decision before the first card is revealed. */
const deckOf = ({ event, events, round }) => (round > 0 ? [event, ...events] : events);

test.each(DECKS)('the decks of Level %i, %s', (level, length, special, normal, early) => {
  for (const world of worldsOf({ level, length, heroes: HEROES }, 5)) {
    const deck = deckOf(world).map((id) => printed('events', id));
    expect(new Set(deck).size).toBe(deck.length);
    expect(deck.filter((card) => card.level > level)).toEqual([]);
    expect([deck.at(-10).id, deck.at(-1).kind]).toEqual(['national-guard', 'finale']);
    const acts = deck.toSpliced(-10, 1).slice(0, -1);
    expect(acts.map(({ act }) => act)).toEqual(
      [1, 2, 3, 4].flatMap((act) => times(special[act - 1] + normal[act - 1], act)),
    );
    const count = (...kinds) =>
      [1, 2, 3, 4].map((act) => acts.filter((card) => card.act === act && kinds.includes(card.kind)).length);
    expect([count('special', 'brains'), count('normal')]).toEqual([special, normal]);

    const stories = [...world.stories, ...world.storiesDrawn, ...world.storyDiscard, ...world.hand];
    expect(stories.toSorted()).toEqual(idsUpTo('stories', level).toSorted());

    const kinds = world.research?.deck.map((id) => printed('research', id).kind);
    expect(world.research?.revealed).toEqual(early && ['research-begins']);
    expect(kinds?.slice(0, early)).toEqual(early && times(early, 'early'));
    expect(kinds?.slice(early).toSorted()).toEqual(early && [...times(5, 'breakthrough'), 'late', 'late']);
  }
});

const FULL_LEVELS = LEVELS.filter((level) => level > 1);

test.each(FULL_LEVELS)('at Level %i the tunnel has its two guards, if there is a tunnel', (level) => {
  const events = watchNewGame({ level, modules: [], heroes: HEROES }).frames.map(({ event }) => event);
  const guards = events.filter(({ type, units }) => type === 'enter' && units[0].startsWith('red-diamond'));
  expect(guards.map(({ units, at }) => `${units} ${at}`)).toEqual(
    level < 4 ? [] : ['red-diamond-security tunnel-0', 'red-diamond-security-2 tunnel-2'],
  );
});

test('there are no other lengths', () => {
  expect(FULL_LEVELS.flatMap((level) => lengthsOf(level).map((length) => [level, length]))).toEqual(
    DECKS.map((deck) => deck.slice(0, 2)),
  );
  expect(checkSetup({ level: 2, modules: [], length: 'epic' })).toMatchObject({ rule: 'setup.decks' });
});

test.each([
  [2, 'extended', 40, 18],
  [5, 'epic', 91, 44],
])('Level %i deals every one of its cards sooner or later', (level, length, events, stories) => {
  const worlds = worldsOf({ level, length }, 120);
  const dealt = new Set(worlds.flatMap(deckOf));
  expect([...dealt].sort()).toEqual(idsUpTo('events', level).toSorted());
  expect([dealt.size, idsUpTo('stories', level).length]).toEqual([events, stories]);
});

test('within an Act, special cards come in any place; so do breakthroughs among the late cards', () => {
  const worlds = worldsOf({ level: 3, length: 'short' }, 120);
  const isSpecial = (id) => printed('events', id).kind !== 'normal';
  const places = worlds.flatMap((world) =>
    deckOf(world)
      .slice(2, 9)
      .flatMap((id, at) => (isSpecial(id) && id !== 'national-guard' ? [at] : [])),
  );
  expect(new Set(places).size).toBe(7);
  const antidotes = worlds.flatMap(({ research }) => research?.deck.indexOf('antidote') ?? []);
  expect([...new Set(antidotes)].sort()).toEqual([3, 4, 5, 6, 7, 8, 9]);
});

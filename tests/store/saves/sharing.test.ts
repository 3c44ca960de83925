import { expect, test } from 'vitest';
import { createGame } from '../../../src/engine/app';
import { dailySetup, dayOf } from '../../../src/store/modes/daily-game';
import { linkOf, readLink } from '../../../src/store/saves/link';

const game = createGame({
  level: 4,
  length: 'long',
  modules: ['trains', 'rumors'],
  players: 3,
  heroes: ['sheriff-hunt'],
  houseRules: ['easier-night'],
  seed: 4_294_967_295,
});
const link = linkOf(game.world.setup);

test('a link gives the same game, also without modules or after a chat has encoded it', () => {
  expect(createGame(readLink(link).setup)).toEqual(game);
  expect(createGame(readLink(link.replaceAll('+', '%2B')).setup)).toEqual(game);
  const bare = createGame({ level: 2, modules: [], seed: 0 });
  expect(createGame(readLink(linkOf(bare.world.setup)).setup)).toEqual(bare);
});

test.each(['.', ',', ').', '!?', '%22', '%3E', '…', '%E3%80%82', '*', '/', '.%20'])(
  'a link may be followed by %s',
  (end) => {
    expect(readLink(link + end)).toEqual(readLink(link));
  },
);

test('a link copied from a page’s source is read, and a level that is no whole number is not', () => {
  expect(readLink(link.replaceAll('&', '&amp;'))).toEqual(readLink(link));
  expect(readLink(`${link}.5`).ok).toBe(false);
});

test('a link cut anywhere is refused, and a wrong one names its fault', () => {
  for (let end = 0; end < link.length; end++) expect(readLink(link.slice(0, end)).problem).toMatch(/cut short/);
  expect(readLink(link.replace('trains', 'boats')).problem).toMatch(/boats/);
  expect(readLink(link.replace('level=4', 'level=9')).problem).toMatch(/level should be/);
});

test('the daily game is the same in every time zone, and changes at midnight UTC', () => {
  const setup = dailySetup(new Date('2031-05-17T00:00:00Z'));
  expect(dailySetup(new Date('2031-05-18T08:59:59+09:00'))).toEqual(setup);
  expect(dailySetup(new Date('2031-05-18T00:00:00Z')).seed).not.toBe(setup.seed);
  expect(dayOf(createGame(setup).world.setup)).toBe('2031-05-17');
  for (const unlike of [{ level: 3 }, { seed: 20311399 }, { seed: 20310231 }, { seed: 2031 }, { seed: -7 }]) {
    expect(dayOf({ ...setup, ...unlike })).toBeNull();
  }
});

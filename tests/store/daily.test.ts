// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { dailyGame, daysAfter, nightOn, seedOn } from '../../src/campaign/daily/daily';
import { YEAR } from '../../src/campaign/daily/year';
import { loadFirstTries, shareText, startDaily, streakOf } from '../../src/store/daily';
import { act, openSession, useGame } from '../../src/store/game';
import { rewound, sessionAt } from '../../src/store/history';
import { linkTo } from '../../src/store/modes/start';
import { written } from '../../src/store/saves';
import { tablesOf } from '../../src/store/saves/record';
import { loadResults, mergeResults } from '../../src/store/saves/results';
import { useSettings } from '../../src/store/settings';
import { idleAction } from '../campaign/idle';
import { textOf } from './saves/games';

const session = () => useGame.getState().session;

async function start(day) {
  vi.setSystemTime(`${day}T12:00:00Z`);
  useSettings.setState({ speed: 'instant' });
  await startDaily(day, nightOn(YEAR, day));
}

async function idle() {
  while (!session().state.world.ending) act(idleAction(session().state));
  await written();
}

afterEach(() => vi.useRealTimers());

test('a date deals its Night, and only its first try counts, apart from the old daily game’s', async () => {
  const day = '2031-05-17';
  const old = { began: 1, seed: seedOn(day), level: 2, won: true, score: 9, houseRules: false, rewound: false };
  await mergeResults([{ ...old, day, played: 2, later: false }]);
  expect((await loadFirstTries()).has(day)).toBe(false);

  await start(day);
  const first = session();
  expect(sessionAt(first, 0).state.world).toEqual(dailyGame(nightOn(YEAR, day), 20310517).world);
  expect(await linkTo(first)).toEqual({ address: `daily/${day}`, sameCards: true });
  await idle();
  vi.setSystemTime(`${day}T13:00:00Z`);
  await startDaily(day, nightOn(YEAR, day));
  await idle();

  expect((await loadFirstTries()).get(day)).toMatchObject({ began: first.began, won: false, stars: 0 });
  expect(tablesOf(await loadResults()).map(({ mode, shelf, games }) => [mode, shelf, games.length])).toEqual([
    ['Daily Nights', 'By the book', 1],
    ['Daily Nights', 'Later runs', 1],
    ['Daily games', 'By the book', 1],
  ]);
});

test('a clean second try is a later run, also after a rewound first', async () => {
  const first = {
    began: 7,
    seed: 1,
    level: 2,
    won: true,
    score: 9,
    houseRules: false,
    rewound: true,
    day: '2027-03-01',
    played: 1,
    later: false,
  };
  await mergeResults([first, { ...first, began: 8, played: 2, rewound: false }]);
  expect((await loadResults()).filter(({ day }) => day === first.day).map(({ later }) => later)).toEqual([false, true]);
});

test('a first try that was rewound stays the first, and says so when shared', async () => {
  const day = '2031-06-01';
  await start(day);
  while (session().floor.actions === 0) act(idleAction(session().state));
  openSession(rewound(session(), sessionAt(session(), 0)), { saved: true });
  await idle();
  vi.setSystemTime(`${day}T13:00:00Z`);
  await startDaily(day, nightOn(YEAR, day));
  await idle();
  expect(shareText(nightOn(YEAR, day), (await loadFirstTries()).get(day), 1)).toMatch(/\(rewound\)$/);
});

test('a tab that has not loaded the year opens a try, and reads one that was sent', async () => {
  await start('2031-07-04');
  const { origin, state } = session();
  const { address } = await (await import('../../src/store/links/sent-game')).sentAddress({
    name: '',
    session: session(),
  });
  const text = textOf(session());
  vi.resetModules();
  const { readStored } = await import('../../src/store/saves/read');
  expect(readStored(text).save.session.origin).toEqual(origin);
  const { readSentGame } = await import('../../src/store/links/sent-game');
  expect((await readSentGame(address.replace('sent/', ''))).session.state.world).toEqual(state.world);
});

test.each([
  ['nothing', [], 0],
  ['today and the two days before', [0, 1, 2], 3],
  ['today still to play', [1, 2], 2],
  ['a day missed', [0, 2, 3], 1],
  ['yesterday missed', [2, 3], 0],
  ['a day caught up on today', [0, [1, 0], 2], 1],
])('the streak with %s', (_, played, streak) => {
  const ago = (days) => daysAfter('2032-03-01', -days);
  const tries = played.map((one) => {
    const [day, began = day] = [one].flat();
    return [ago(day), { began: Date.parse(`${ago(began)}T23:59:00Z`) }];
  });
  expect(streakOf(new Map(tries), ago(0))).toBe(streak);
});

test('a shared result holds the date, the stars, the score and the streak, and nothing of the Night', () => {
  const night = { title: 'The Mob', mission: { sideGoals: [{}, {}] } };
  expect(shareText(night, { day: '2031-05-17', won: true, stars: 2, score: 31 }, 4)).toBe(
    'Rumors and Rails, daily Night 2031-05-17\n★★☆ Won, score 31\nStreak: 4 days',
  );
});

import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { picker } from '../../../e2e/random-play';
import { NIGHTS } from '../../../src/campaign/nights/all-nights';
import { loadFirstTries } from '../../../src/store/daily';
import { useGame } from '../../../src/store/game';
import { branched, rewound } from '../../../src/store/history';
import { arrivalOf, takeIn } from '../../../src/store/links/arrival';
import { pack, unpack } from '../../../src/store/links/packed';
import { readSentGame, sentAddress } from '../../../src/store/links/sent-game';
import { MODES, modeOf } from '../../../src/store/modes/all-modes';
import { nightOrigin } from '../../../src/store/modes/night';
import { addSlot, written } from '../../../src/store/saves';
import { allGames, deleteGame } from '../../../src/store/saves/library';
import { loadResults } from '../../../src/store/saves/results';
import { dealtSession, playAction, sessionFrom } from '../../../src/store/session';
import { useSettings } from '../../../src/store/settings';
import { moments, opened, textOf } from '../saves/games';

vi.stubGlobal('navigator', {});

const linkOf = async (session) => (await sentAddress({ name: 'Zoë’s 夜', session })).address.replace('sent/', '');
const arriving = async (session) => arrivalOf(await readSentGame(await linkOf(session)));

async function receive(session) {
  const arrival = await arriving(session);
  takeIn(arrival, '');
  await written();
  return arrival;
}

const stored = async () =>
  (await allGames()).map(({ summary }) => [summary.actions, summary.rewound]).sort(([one], [other]) => one - other);

const clear = async () => Promise.all((await allGames()).map(deleteGame));

let game = [];
let seed = 0;
beforeEach(async () => {
  useSettings.setState({ speed: 'step' });
  await clear();
  game = moments({ level: 2, players: 2 }, ++seed, 30);
});

const dealt = (origin, seed = 5) => dealtSession(origin, modeOf(origin).deal(origin, seed)).session;
const [night] = NIGHTS;
const STARTS = {
  full: () => game[0],
  night: () => dealt(nightOrigin(night, { players: 2 })),
  'daily-game': () => dealt({ mode: 'daily-game', day: '2031-05-17' }, 20310517),
  'own-night': () =>
    dealt(
      modeOf({ mode: 'own-night' }).origin.parse({
        ...NIGHTS[2],
        night: { briefing: 'Go.', won: 'Yes.', lost: 'No.' },
        mode: 'own-night',
      }),
    ),
  sandbox: () => sessionFrom(game[9].state),
  'played on': () => branched(game[9], game[20]),
};

test.each(Object.keys(STARTS))('a game arrives as it was sent: %s', async (kind) => {
  const session = opened(textOf(moments(STARTS[kind](), 2, 15).at(-1)));
  const { name, session: arrived } = await readSentGame(`${await linkOf(session)}).?utm_source=x`);
  expect(name).toBe('Zoë’s 夜');
  for (const key of ['began', 'origin', 'rewound', 'names', 'actor', 'actions', 'state'])
    expect(arrived[key]).toEqual(session[key]);
  expect(arrived.floor.actions).toBe(session.floor.actions);
});

test('a new game plays back its last round, and a later link carries it on', async () => {
  const { kind, frames } = await receive(game[20]);
  const { round } = game[20].state.world;
  expect(kind).toBe('new');
  expect([...new Set(frames.map(({ event }) => event.round))]).toEqual([round - 1, round]);
  const { frame, queue } = useGame.getState();
  expect([frame, ...queue]).toContain(frames.find(({ event }) => event.type !== 'phase'));
  expect((await receive(game[30])).kind).toBe('later');
  expect(await stored()).toEqual([[30, false]]);
});

test('an earlier link opens the game as it stands, and brings a deleted one back marked', async () => {
  await receive(game[30]);
  expect((await receive(game[5])).kind).toBe('here');
  expect(await stored()).toEqual([[30, false]]);
  await clear();
  expect((await arriving(game[30])).session.rewound).toBe(false);
  expect((await receive(game[5])).foreseen).toBe(true);
  expect(await stored()).toEqual([[5, true]]);
});

test('a mark travels with the game, and no link takes it off', async () => {
  await receive(game[2]);
  await receive(rewound(game[30], game[10]));
  expect(await stored()).toEqual([[10, true]]);
  await receive(game[30]);
  expect(await stored()).toEqual([[30, true]]);
});

test('a game that went two ways is kept twice, and both are marked', async () => {
  await receive(game[30]);
  const other = moments(game[2], 99, 20).at(-1);
  expect(await arriving(other)).toMatchObject({ kind: 'beside', foreseen: true, spoils: [{ began: other.began }] });
  expect(await stored()).toEqual([[30, false]]);
  await receive(other);
  expect(await stored()).toEqual([
    [22, true],
    [30, true],
  ]);
});

test('moves that Undo could take back give way to the link', async () => {
  const at = game.findIndex((one, index) => !one.state.decision && game[index + 1].floor.actions <= index);
  await receive(game[at + 1]);
  const ended = playAction(game[at], { type: 'end-phase' }).session;
  expect(await receive(ended)).toMatchObject({ kind: 'later', dropped: 1 });
  expect(await stored()).toEqual([[at + 1, false]]);
});

test('a friend’s game of the same deal marks one’s own, and does not replace it', async () => {
  await receive(game[2]);
  await receive({ ...game[30], began: 1 });
  expect(await stored()).toEqual([
    [2, true],
    [30, false],
  ]);
});

test('a daily Night is a first try only in the browser where it began', async () => {
  await modeOf({ mode: 'daily-night' }).load();
  const tryAt = (day) => moments(dealt({ mode: 'daily-night', day, title: 'Tonight' }), 1);
  const friends = tryAt('2031-05-17');
  await receive(friends[2]);
  expect((await receive(friends.at(-1))).kind).toBe('later');
  await vi.waitFor(async () => expect((await loadResults()).at(-1)?.title).toMatch(/2031-05-17.*sent here/));
  expect((await loadFirstTries()).size).toBe(0);

  const own = tryAt('2031-05-18');
  const elsewhere = { ...own.at(-1), origin: (await arriving(own[2])).session.origin };
  addSlot({ name: '', played: 1, session: own[2] });
  await written();
  expect((await receive(elsewhere)).kind).toBe('later');
  await vi.waitFor(async () => expect([...(await loadFirstTries()).keys()]).toEqual(['2031-05-18']));
});

test('a game too long for a link, or one that no longer replays, is left to Export', async () => {
  const sending = (actions) => sentAddress({ name: '', session: { ...game[30], actions } });
  expect(await sending(Array(300).fill(game[30].actions).flat())).toEqual({
    problem: expect.stringMatching(/too long/),
    exports: true,
  });
  expect(await sending(game[5].actions)).toEqual({ problem: expect.stringMatching(/do not play out/), exports: true });
});

test('a mode can keep its games from being sent, at both ends', async ({ onTestFinished }) => {
  const link = await linkOf(game[5]);
  const week = { ...modeOf(game[5].origin), unsendable: 'It belongs to its Week.' };
  MODES.unshift(week);
  onTestFinished(() => void MODES.shift());
  expect(await sentAddress({ name: '', session: game[5] })).toEqual({ problem: week.unsendable, exports: false });
  expect(await readSentGame(link)).toEqual({ problem: week.unsendable });
});

test('a link that is cut, or holds what no sender would, is refused with the cause', async () => {
  const link = await linkOf(game[10]);
  for (let end = 0; end < link.length; end += 23)
    expect((await readSentGame(link.slice(0, end))).problem).toMatch(/cut short/);
  const sent = await unpack(link);
  for (const [change, cause] of [
    [{ sent: undefined }, /other than a game/],
    [{ sent: 2 }, /newer version/],
    [{ origin: { mode: 'constructor' } }, /no way to play/],
    [{ origin: { mode: 'night', night: 'none', players: 1 } }, /origin/],
    [{ actor: 2 }, /acting player/],
    [{ seed: sent.seed + 1 }, /do not play out/],
    [{ moves: [{ type: 'win' }] }, /moves/],
    [{ start: { world: game[0].state.world } }, /start is not the one/],
    [{ name: 'x'.repeat(500) }, /name/],
  ])
    expect((await readSentGame(await pack({ ...sent, ...change }))).problem).toMatch(cause);
});

test('whatever is put into a link, it is refused or gives a game that can be stored', async () => {
  const pick = picker(7);
  const sent = await unpack(await linkOf(moments(STARTS['played on'](), 1, 4).at(-1)));
  for (let run = 0; run < 120; run++) {
    const changed = structuredClone(sent);
    let [holder, key] = [changed, pick(Object.keys(changed))];
    while (Object.keys(Object(holder[key])).length > 0 && typeof holder[key] === 'object' && pick([0, 1, 1, 1]))
      [holder, key] = [holder[key], pick(Object.keys(holder[key]))];
    holder[key] = pick([undefined, null, -1, 1e99, '', '__proto__', [], {}, true]);
    const reading = await readSentGame(await pack(changed));
    if (reading.session) expect(opened(textOf(reading.session)).state).toEqual(reading.session.state);
    else expect(reading.problem).not.toMatch(/TypeError/);
  }
});

import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { wins } from '../../../src/advisor/rate';
import { nightGame, readNight } from '../../../src/campaign/nights/night';
import { viewOf } from '../../../src/engine/app';
import { ownNightGame } from '../../../src/store/modes/own-night';
import { emptyDraft } from '../../../src/store/sandbox/draft';
import { setFaceDown, setModule } from '../../../src/store/sandbox/edits';
import { makeNight, originOf, setAim, withCard, writeNight } from '../../../src/store/sandbox/night';
import { nightLinkOf, readNightLink } from '../../../src/store/sandbox/night-link';
import { RATED_GAMES, rate } from '../../../src/store/sandbox/rating';
import { readScenario } from '../../../src/store/sandbox/scenario-file';
import { readKept, writeKept } from '../../../src/store/sandbox/stored';
import { playAction, sessionFrom, undone } from '../../../src/store/session';
import { opened, textOf } from '../saves/games';

function made() {
  const draft = { ...emptyDraft({ level: 2, modules: ['trains', 'rumors'] }), title: '<b>Zoë’s</b> 夜' };
  draft.position.units.c = { is: 'civilians', at: 'forest-3', strength: [4, 2] };
  draft.position.events = [{ eat: 1 }];
  makeNight(draft);
  setAim(draft, 'sideGoals', 0, { is: 'hold', space: 'forest-3', always: true });
  setFaceDown(draft.position, 'forest-2', true);
  draft.position.rumorPool = ['tall-mart', 'code-black'];
  return draft;
}
const file = (more = {}) => ({ ...JSON.parse(writeNight(made())), ...more });
const packed = (text) => deflateSync(text).toString('base64url');

test('an exported Night deals the same games as a built-in one', () => {
  const { mission, ...world } = nightGame(readNight('11-mine.json', file()), { seed: 7 }).world;
  expect(ownNightGame(originOf(made()), 7).world).toEqual({ ...world, mission: made().mission });
});

test('a Night comes back whole from a file, from storage and from a link', async () => {
  const { link } = await nightLinkOf(made());
  const stored = readKept(JSON.parse(writeKept({ draft: made() })));
  for (const { draft } of [readScenario(file()), stored, await readNightLink(link), await readNightLink(`${link}).`)])
    expect(draft).toEqual(made());
});

test('a built-in Night can be imported, and no import can win its stars', () => {
  const given = JSON.parse(readFileSync('src/campaign/nights/03-whispers.json', 'utf8'));
  const past = { saved: ['a'], mishaps: [], broken: [] };
  const { draft } = readScenario({ ...given, mission: { ...given.mission, id: 'whispers', past } });
  expect(JSON.parse(writeNight(draft))).toEqual(given);
});

test('unknown rumors and the pool are set aside with Rumor Mill, and come back', () => {
  const off = made();
  setModule(off, 'rumors', false);
  const { draft } = readKept(JSON.parse(writeKept({ draft: off })));
  expect(draft.position.faceDown).toBeUndefined();
  setModule(draft, 'rumors', true);
  expect(draft.position).toEqual(made().position);
});

test('a new card goes to its Act', () => {
  expect(withCard([1, 'rangers-arrive', 3, 'finale'], 2)).toEqual([1, 'rangers-arrive', 2, 3, 'finale']);
  expect(withCard(withCard([1], 'finale'), 4)).toEqual([1, 4, 'finale']);
});

test.each([
  ['is empty', '', /damaged/],
  ['is cut', packed(JSON.stringify(file())).slice(0, -9), /cut short/],
  [
    'has a wrong letter',
    packed(JSON.stringify(file())).replace(/(?<=^.{99})./, (one) => (one === 'A' ? 'B' : 'A')),
    /damaged/,
  ],
  ['is too long', 'A'.repeat(8001), /at most 8,000 letters/],
  ['unpacks to too much', packed(' '.repeat(3e6)), /100 kB/],
  ['holds no JSON', packed('hello'), /not a JSON/],
  ['has no briefing', packed(JSON.stringify(file({ night: undefined }))), /without a briefing/],
  ['has no mission', packed(JSON.stringify(file({ mission: undefined }))), /needs a mission/],
  [
    'rambles',
    packed(JSON.stringify(file({ night: { ...made().night, briefing: 'a'.repeat(601) } }))),
    /briefing should be at most 600/,
  ],
  ['is impossible', packed(JSON.stringify(file({ mission: { goals: [{ is: 'reveal', count: 3 }] } }))), /3 rumors/],
])('a link that %s is refused with the cause', async (_, link, cause) => {
  expect((await readNightLink(link)).problem).toMatch(cause);
});

test('no link is made that could not be opened', async () => {
  const draft = made();
  draft.position.units['x'.repeat(100_000)] = { is: 'refugees', at: 'forest-1' };
  expect((await nightLinkOf(draft)).problem).toMatch(/too large/);
});

test('a missed goal outlasts a reload, and Undo takes it back', () => {
  const side = ({ state }) => viewOf(state).goals.at(-1).status;
  const start = sessionFrom(ownNightGame(originOf(made()), 3));
  const { session } = playAction(start, { type: 'move', unit: 'c', to: 'forest-4' });
  const reloaded = opened(textOf(session));
  expect(reloaded.state).toEqual(session.state);
  expect([side(start), side(reloaded), side(undone(reloaded))]).toEqual(['open', 'failed', 'open']);
});

test.each([1, 3])('a rating by %i players counts the games won, each on a seed of its own', async (cores) => {
  const told = [];
  const player = { wins: async ({ world }) => world.setup.seed % 4 === 0 };
  await rate(made(), Array(cores).fill(player), (rating) => told.push(rating));
  expect([told.length, told[3], told.at(-1)]).toEqual([RATED_GAMES, { played: 4, won: 1 }, { played: 20, won: 5 }]);
});

test('the advisor wins a Night that cannot be lost, and loses one that cannot be won', () => {
  const draft = made();
  draft.position.deck = [];
  expect(wins(ownNightGame(originOf(draft), 1))).toBe(true);
  setAim(draft, 'goals', 0, { is: 'score', least: 500 });
  expect(wins(ownNightGame(originOf(draft), 1))).toBe(false);
});

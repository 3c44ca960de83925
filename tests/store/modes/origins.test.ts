// @vitest-environment jsdom
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { branched, sessionAt } from '../../../src/store/history';
import { ownNightGame } from '../../../src/store/modes/own-night';
import { isAsDealt, linkTo } from '../../../src/store/modes/start';
import { opened, textOf } from '../saves/games';
import { newBrowser, newTab } from '../saves/tabs';

const FOLDER = 'tests/fixtures/saves';
const kept = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');

const ORIGINS = [
  [/daily/, { mode: 'daily-game', day: '2027-01-02' }],
  [/night-with/, { mode: 'night', night: 'milk-run', players: 1, brought: expect.any(String) }],
  [/own-night/, { mode: 'own-night', title: 'Mühle bei Nacht' }],
  [/sandbox|a-position|any-time/, { mode: 'sandbox' }],
  [/./, { mode: 'full' }],
];
const originOf = (name) => ORIGINS.find(([pattern]) => pattern.test(name))[1];
const OLD = ['format-1', 'format-2'].flatMap((format) =>
  readdirSync(`${FOLDER}/${format}`).map((name) => `${format}/${name}`),
);

beforeEach(newBrowser);

test.each(OLD)('%s gets its origin, and keeps it in format 3', (name) => {
  const { origin, ...session } = opened(kept(name));
  expect(origin).toMatchObject(originOf(name));
  expect(opened(textOf({ ...session, origin })).origin).toEqual(origin);
});

test.each([
  ['storage', (tab, text) => tab.changeText('old', () => text)],
  ['a file', (tab, text) => tab.importFile(new Blob([text]))],
  [
    'a backup',
    (tab, text) => {
      const parts = { games: [{ key: 'old', text }] };
      return tab.importFile(new Blob([JSON.stringify({ format: 'rumors-and-rails-backup', version: 1, parts })]));
    },
  ],
])('an old game in %s is listed with its origin, and recorded if it has ended', async (_, bring) => {
  for (const name of ['format-1/level-2-won.json', 'format-2/night-with-a-rumor-finished.json']) {
    newBrowser();
    const tab = await newTab();
    await bring(tab, kept(name));
    expect(await tab.list()).toMatchObject([{ summary: { origin: originOf(name), rewound: false } }]);
    const { wholeRecord } = await import('../../../src/store/saves/record');
    expect(await wholeRecord()).toMatchObject([{ mode: originOf(name).mode }]);
  }
});

test('an old try at an own Night keeps its words and its table, and deals new cards', () => {
  const text = kept('format-2/own-night-finished.json');
  const session = opened(text);
  expect(session.origin.night).toMatchObject(JSON.parse(text).endings);
  const first = sessionAt(session, 0).state.world;
  const tries = [1, 2, 3].map((seed) => ownNightGame(session.origin, seed).world);
  for (const world of tries)
    expect([world.units, world.deck, world.mission]).toEqual([first.units, first.deck, first.mission]);
  expect(new Set(tries.map(({ stories }) => stories.join())).size).toBe(3);
});

test.each(['full', 'hotseat', 'first-game', 'daily', 'night-with-a-rumor'])(
  'a %s game links to its deal, and a copy with new cards does not',
  async (kind) => {
    const game = opened(kept(`format-2/${kind}-unfinished.json`));
    expect(isAsDealt(game)).toBe(true);
    expect(await linkTo(game)).toMatchObject({ address: expect.stringContaining(`seed=${game.setup.seed}&`) });
    expect(await linkTo(branched(game, game))).toEqual({ problem: expect.stringMatching(/^No link deals/) });
  },
);

test('an old game made by Play on has no link that would deal other Heroes', async () => {
  expect(await linkTo(opened(kept('format-2/played-on-unfinished.json')))).toHaveProperty('problem');
});

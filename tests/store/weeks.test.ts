// @vitest-environment jsdom
import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { nextDay } from '../../src/campaign/week/dawn';
import { addJob, chooseErrand, draft, newWeek, townAtDusk } from '../../src/campaign/week/day';
import { sayJob } from '../../src/campaign/week/jobs';
import { scoreOf } from '../../src/campaign/week/score';
import { readWeekLink, weekAddress } from '../../src/store/weeks/link';
import { bestWeeks, metIn, openTier } from '../../src/store/weeks/standing';
import { readWeeks, WEEKS_KEY } from '../../src/store/weeks/stored';
import { newsOf, sayWhere } from '../../src/ui/modes/week/words';
import { idleAction } from '../campaign/idle';
import { newBrowser, newTab } from './saves/tabs';

const kept = readFileSync('tests/store/weeks-v1.json', 'utf8');
const keptWeeks = JSON.parse(kept).state.weeks;

async function weekTab() {
  const tab = await newTab();
  for (const path of ['game', 'history', 'weeks/choices', 'weeks/stored', 'weeks/merge'])
    Object.assign(tab, await import(/* @vite-ignore */ `../../src/store/${path}`));
  await import('../../src/store/weeks/nights');
  tab.useSettings.setState({ speed: 'instant' });
  const session = () => tab.useGame.getState().session;
  const stored = () => tab.storedWeeks().weeks[0];
  const open = async (game) => tab.openSession(await game, { saved: true });
  /** Does as little as it can, until the Night ends or for so many actions. */
  function play(most = 500) {
    for (let taken = 0; taken < most && !session().state.world.ending; taken++) tab.act(idleAction(session().state));
    return tab.written();
  }
  async function rewind() {
    await open(tab.rewound(session(), tab.roundStart(session(), 1)));
    await tab.written();
  }
  return { ...tab, session, stored, open, play, rewind };
}

async function monday() {
  const tab = await weekTab();
  tab.startWeek({ seed: 3, tier: 0, players: 1 });
  tab.choose(tab.stored(), (week) => draft(week, week.candidates.slice(0, 3)));
  return tab;
}

async function mondayNight() {
  const tab = await monday();
  tab.beginNight(tab.stored());
  await tab.written();
  return tab;
}

const toTuesday = (week) => nextDay(week, week.dawns[0].offered[0]);
const backupOf = async (tab) => new Blob([await (await tab.writeBackup()).file.text()]);

beforeEach(newBrowser);

test('a reload finds every choice, and the Night where it was left', async () => {
  const tab = await monday();
  tab.choose(tab.stored(), (week) => addJob(chooseErrand(week, 2), { is: 'barricade', place: 'forest-0' }));
  const again = await weekTab();
  expect(again.stored().week.plan).toMatchObject({ errand: 2, jobs: [{ is: 'barricade' }] });
  again.beginNight(again.stored());
  await again.play(1);
  const last = await weekTab();
  expect((await last.findNight(last.stored())).state.world).toEqual(again.session().state.world);
  expect(last.stored().marked).toBe(false);
});

test('a page that goes at the moment of Nightfall keeps its game', async () => {
  const tab = await monday();
  tab.beginNight(tab.stored());
  tab.setAside();
  const left = { ...localStorage };
  await tab.written();
  newBrowser();
  Object.assign(localStorage, left);
  const again = await weekTab();
  (await import('../../src/store/saves/rescue')).takeUp();
  expect((await again.findNight(again.stored())).began).toBe(tab.session().began);
});

test('a tab that is behind neither chooses nor deals', async () => {
  const one = await monday();
  const other = await weekTab();
  const shown = other.stored();
  one.beginNight(one.stored());
  await one.written();
  const night = one.stored();
  expect(other.choose(shown, (week) => chooseErrand(week, 1))).toBe(false);
  expect(other.beginNight(shown)).toBe(false);
  expect(other.stored()).toEqual(night);
  expect(await other.list()).toHaveLength(1);
});

test('a Night ends once, however often its game is opened, and has no result of its own', async () => {
  const tab = await mondayNight();
  await tab.play();
  const dawn = tab.stored();
  expect(dawn).toMatchObject({ marked: false, week: { stage: 'dawn', dawns: [{ fell: null }] } });
  const other = await weekTab();
  await other.open(other.loadLatest());
  await other.written();
  expect(other.stored()).toEqual(dawn);
  expect([tab.choose(dawn, toTuesday), other.choose(dawn, toTuesday)]).toEqual([true, false]);
  expect(await tab.loadResults()).toEqual([]);
});

test('an ending that the Week missed is taken from the saved game', async () => {
  const tab = await mondayNight();
  const atNight = localStorage.getItem(WEEKS_KEY);
  await tab.play();
  const { week } = tab.stored();
  localStorage.setItem(WEEKS_KEY, atNight);
  const again = await weekTab();
  await again.findNight(again.stored());
  expect(again.stored().week).toEqual(week);
});

test('a rewind marks the Week, and takes its dawn back until the next day begins', async () => {
  const tab = await mondayNight();
  const dusk = tab.stored().week;
  await tab.play(2);
  await tab.rewind();
  expect(tab.stored()).toMatchObject({ marked: true, week: dusk });
  await tab.play();
  const { week } = tab.stored();
  await tab.rewind();
  expect(tab.stored().week).toEqual(dusk);
  await tab.play();
  expect(tab.stored().week).toEqual(week);

  tab.choose(tab.stored(), toTuesday);
  const tuesday = tab.stored();
  await tab.rewind();
  await tab.play();
  expect(tab.stored()).toEqual(tuesday);
});

test('a deleted Night is dealt again as it was, and marks the Week', async () => {
  const tab = await mondayNight();
  const { world } = tab.session().state;
  await tab.deleteGame((await tab.list())[0]);
  const again = await weekTab();
  expect(await again.findNight(again.stored())).toBeUndefined();
  expect(again.beginNight(again.stored())).toBe(true);
  expect(again.session().state.world).toEqual(world);
  expect(again.stored().marked).toBe(true);
  await again.play();
  expect(again.stored().week.stage).toBe('dawn');
});

test.each([
  ['played on', async (tab) => tab.playOnFrom(tab.session(), tab.session())],
  [
    'imported',
    async (tab) => {
      const { save } = await tab.importGame(new Blob([await tab.gameText(tab.stored().games[0])]));
      await tab.open(tab.loadSession(save.session.id));
    },
  ],
  [
    'made by a tab that is behind',
    async (_tab) => {
      const other = await weekTab();
      await other.open(other.loadLatest());
      await other.play(1);
    },
  ],
])('a copy that is %s never counts', async (_, copy) => {
  const tab = await mondayNight();
  const night = tab.stored();
  await copy(tab);
  await tab.play();
  expect(tab.session().state.world.ending).toBeTruthy();
  expect(await tab.list()).toHaveLength(2);
  expect(tab.stored()).toEqual(night);
});

test('a backup carries a Week in mid-Night, moves it on, and never takes it back', async () => {
  const source = await mondayNight();
  const atNight = await backupOf(source);
  await source.play();
  const { week } = source.stored();
  const atDawn = await backupOf(source);
  expect((await source.importFile(atNight)).added).toEqual([]);

  newBrowser();
  const tab = await weekTab();
  expect((await tab.importFile(atNight)).added).toContainEqual({ thing: 'Week', count: 1 });
  expect((await tab.findNight(tab.stored())).origin.day).toBe(0);
  await tab.importFile(atDawn);
  expect(tab.storedWeeks().weeks.map((stored) => stored.week)).toEqual([week]);
});

test('a Week that has gone another way is put beside, once', async () => {
  localStorage.setItem(WEEKS_KEY, kept);
  const tab = await weekTab();
  const other = structuredClone(keptWeeks.find(({ id }) => id === 'over'));
  other.week.dawns[0].saved += 1;
  expect([tab.mergeWeeks([other]), tab.mergeWeeks([other])]).toEqual([1, 0]);
  expect(tab.storedWeeks().weeks.slice(-2)).toMatchObject([keptWeeks.at(-1), { id: 'over-2', week: other.week }]);
});

test('the kept Weeks of version 1 open whole, with the errands that they were dealt', async () => {
  localStorage.setItem(WEEKS_KEY, kept);
  const tab = await weekTab();
  expect(tab.storedWeeks()).toEqual({ weeks: keptWeeks, unread: [] });
  const day = tab.storedWeeks().weeks.find(({ id }) => id === 'day');
  tab.beginNight(day);
  await tab.written();
  expect(tab.session().state.world.mission.sideGoals).toEqual([day.week.errands[day.week.plan.errand].aim]);
  expect(await tab.findNight(tab.storedWeeks().weeks.find(({ id }) => id === 'day'))).toBe(tab.session());
  expect(openTier(keptWeeks)).toBe(3);
  expect(metIn(keptWeeks)).toContain('darpa-battlesuit');
});

test('a Week that cannot be read is kept through later choices, and spares the others', async () => {
  const newer = { ...keptWeeks[0], id: 'newer', week: { ...keptWeeks[0].week, tier: 9 } };
  localStorage.setItem(WEEKS_KEY, JSON.stringify({ state: { weeks: [newer, keptWeeks[1]] }, version: 1 }));
  const tab = await weekTab();
  tab.giveUp(tab.stored());
  expect((await weekTab()).exportWeeks()).toMatchObject([{ id: 'day', givenUp: true }, newer]);
});

test('marked and repeated Weeks stand behind the others', () => {
  const over = { ...keptWeeks.at(-1), games: ['game'] };
  const weeks = [
    { ...over, id: 'marked', marked: true },
    { ...over, id: 'again', began: over.began + 1 },
    { ...over, id: 'straight', week: { ...over.week, seed: 99, tier: 0 } },
  ];
  expect(bestWeeks(weeks).map(({ stored }) => stored.id)).toEqual(['straight', 'marked', 'again']);
});

const pathsIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) => [[...path, key], ...pathsIn(part, [...path, key])])
    : [];

test('whatever is stored, the reader loses no entry, and each Week that it gives can be told', () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(8),
    fc.constantFrom(undefined, 'constructor', 'center', 'day', 'night', 'dawn', 'over', 'held:x', 'placed:x'),
  );
  const spot = fc.constantFrom(...keptWeeks.flatMap((week) => pathsIn(week).map((path) => ({ week, path }))));
  fc.assert(
    fc.property(spot, junk, ({ week: whole, path }, value) => {
      expect(readWeeks(value).weeks).toEqual([]);
      const entry = structuredClone(whole);
      path.slice(0, -1).reduce((part, key) => part[key], entry)[path.at(-1)] = value;
      const { weeks, unread } = readWeeks({ weeks: [JSON.parse(JSON.stringify(entry))] });
      expect(weeks.length + unread.length).toBe(1);
      for (const { week } of weeks) {
        const town = townAtDusk(week);
        const words = [
          scoreOf(week).score,
          ...week.plan.jobs.map((job) => sayJob(job, town)),
          ...week.dawns.flatMap(newsOf).map(({ text }) => text),
          ...Object.keys(town.rumors).map((rumor) => sayWhere(town, rumor)),
        ];
        expect(words.join()).not.toMatch(/undefined|NaN/);
      }
    }),
    { seed: 29, numRuns: 300 },
  );
});

test('a link deals the same Week, and one that is cut anywhere deals none', () => {
  const deal = { seed: 4711, players: 2, tier: 3 };
  const link = weekAddress(deal).slice('week/'.length);
  expect(newWeek(readWeekLink(link).deal)).toEqual(newWeek(deal));
  for (let length = 0; length < link.length; length++) expect(readWeekLink(link.slice(0, length)).ok).toBe(false);
  expect(readWeekLink('seed=1&players=5&tier=1').problem).toMatch(/1 to 4/);
  expect(readWeekLink('seed=1&players=1&tier=6').problem).toMatch(/no tier/);
});

// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { applyAction, createGame, legalActions, scenarioGame, scenarioOf } from '../../../src/engine/app';
import { copyOf } from '../../../src/store/sandbox/copy';
import { emptyDraft } from '../../../src/store/sandbox/draft';
import { writePosition } from '../../../src/store/sandbox/scenario-file';
import { sessionFrom } from '../../../src/store/session';

const OLD_KEY = 'rumors-and-rails-sandbox';
const modules = ['trains', 'rumors'];
const sample = (name) => readFileSync(`tests/store/sandbox/release-1-${name}.json`, 'utf8');

/** A page just loaded. It hears no `storage` events, like a tab that the browser has frozen. */
async function newTab() {
  vi.resetModules();
  vi.doMock('../../../src/engine/app', () => engine);
  const tab = {
    ...(await import('../../../src/store/sandbox/sandbox')),
    ...(await import('../../../src/store/sandbox/positions')),
    ...(await import('../../../src/store/sandbox/play')),
    ...(await import('../../../src/store/game')),
  };
  const now = () => tab.useSandbox.getState();
  return {
    ...tab,
    now,
    set: (fields) => tab.editPosition((position) => Object.assign(position, fields)),
    addNamed: (title) => tab.add({ draft: { ...emptyDraft({ level: 2, modules }), title }, notes: [] }, title),
    titles: async () => (await tab.exportPositions()).map(({ title }) => title).sort(),
    session: () => tab.useGame.getState().session,
  };
}
// The engine has no state, and is slow to load again.
const engine = await import('../../../src/engine/app');

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});
afterEach(() => vi.restoreAllMocks());

describe('the list', () => {
  test('gains a position for each that is opened, and a reload returns to the open one', async () => {
    const tab = await newTab();
    tab.set({ ammo: 7 });
    const { key } = tab.now();
    tab.addNamed('My position');
    expect(await tab.titles()).toEqual(['My position', 'My position 2']);
    tab.openPosition(key);
    expect((await newTab()).now().draft.position.ammo).toBe(7);
  });

  test('a tab that is behind neither overwrites, deletes nor brings back', async () => {
    const one = await newTab();
    one.set({ ammo: 1 });
    const other = await newTab();
    one.set({ ammo: 2 });
    expect(other.set({ supplies: 5 })).toBe(false);
    expect(other.set({ supplies: 5 })).toBe(true);
    one.deletePosition(one.now().positions[0]);
    other.set({ infection: 3 });
    one.renamePosition(one.now().key, 'Ours');
    expect(await one.exportPositions()).toMatchObject([
      { title: 'Ours', position: { ammo: 2, supplies: 5, infection: 3 } },
    ]);
    one.deletePosition(one.now().positions[0]);
    other.undoEdit();
    expect(await one.titles()).toEqual([]);
  });

  test('works on in memory where storage is blocked, and says so', async () => {
    for (const storage of ['localStorage', 'sessionStorage']) {
      vi.spyOn(globalThis, storage, 'get').mockImplementation(() => {
        throw new DOMException('Blocked', 'SecurityError');
      });
    }
    const tab = await newTab();
    expect(tab.set({ ammo: 4 })).toBe(true);
    tab.addNamed('Another');
    expect(await tab.titles()).toEqual(['Another', 'My position']);
    expect(tab.now().atRisk).toBe(true);
    await expect(tab.mergePositions([{}])).rejects.toThrow(/would not store/);
  });

  test('a backup merges once, and leaves later work alone', async () => {
    const tab = await newTab();
    for (const title of ['One', 'Two']) tab.addNamed(title);
    const backup = JSON.parse(JSON.stringify(await tab.exportPositions()));
    expect(await tab.mergePositions(backup)).toBe(0);
    tab.set({ ammo: 9 });
    expect([await tab.mergePositions(backup), await tab.mergePositions(backup)]).toEqual([1, 0]);
    expect(await tab.titles()).toEqual(['One', 'Two', 'Two']);
    expect((await newTab()).now().draft.position.ammo).toBe(9);
  });

  test('a damaged position is kept, and hides no other', async () => {
    const tab = await newTab();
    tab.addNamed('Sound');
    localStorage.setItem(OLD_KEY, '{"state":');
    await tab.mergePositions([null, { format: 1, changed: 9e15 }]);
    sessionStorage.clear();
    const { draft, positions } = (await newTab()).now();
    expect([draft.title, positions.length]).toEqual(['Sound', 4]);
  });
});

test('the moves played outlast a reload, and an edit says that it clears them', async () => {
  const tab = await newTab();
  tab.set({ units: { c: { is: 'civilians', at: 'forest-3', strength: [2, 1] } } });
  const { attempt } = tab.startPlaying();
  expect(tab.act({ type: 'forage', unit: 'c' })).toBeNull();
  const reloaded = await newTab();
  const playing = reloaded.startPlaying();
  playing.stop();
  expect(playing.attempt.dice).toEqual(attempt.dice);
  expect(reloaded.session().state.world).toEqual(tab.session().state.world);
  reloaded.set({ ammo: 1 });
  expect(reloaded.now().notice.lines[0]).toMatch(/moves played/);
  reloaded.undoEdit();
  reloaded.startPlaying();
  expect(reloaded.session().actions).toEqual([{ type: 'forage', unit: 'c' }]);
});

describe("the first release's position", () => {
  test('opens whole, once', async () => {
    localStorage.setItem(OLD_KEY, sample('built'));
    const { format, veiled, ...draft } = JSON.parse(sample('built')).state;
    await newTab();
    expect((await newTab()).now()).toMatchObject({ draft, positions: [{}] });
  });

  test('stays where it is while storage is full', async () => {
    localStorage.setItem(OLD_KEY, sample('built'));
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    expect(await (await newTab()).titles()).toEqual(['Zoë’s last stand']);
    expect(localStorage.getItem(OLD_KEY)).toBe(sample('built'));
  });

  test("if veiled, keeps its table and loses its game's secrets", async () => {
    localStorage.setItem(OLD_KEY, sample('veiled'));
    const { position, setup, dice } = JSON.parse(sample('veiled')).state;
    const { events, stories, rumorStack, research, ...table } = position;
    const { draft } = (await newTab()).now();
    expect(draft).toMatchObject({ dice, position: table });
    expect(draft.setup.seed).not.toBe(setup.seed);
    for (const pile of ['events', 'stories', 'rumorStack', 'research'])
      expect(draft.position[pile]).not.toEqual(position[pile]);
    expect(draft.position.events).toHaveLength(events.length);
  });
});

describe('a copy of a game', () => {
  const seed = 987654321;

  test('that is unfinished, saved or in replay, has neither its seed nor its decks at any moment', () => {
    let questions = 0;
    for (let state = createGame({ level: 3, modules, seed }); !state.world.ending && state.world.round < 6; ) {
      const original = scenarioOf(state).position;
      const { draft, notes } = copyOf(sessionFrom(state), true);
      expect(writePosition(draft)).not.toContain(`${seed}`);
      for (const pile of ['events', 'stories', 'rumorStack', 'research'])
        expect(draft.position[pile]).not.toEqual(original[pile]);
      if (state.world.round > 0) expect(draft.position.units).toEqual(original.units);
      if (notes.some((note) => note.includes('question'))) questions++;
      state = applyAction(state, state.decision ? legalActions(state)[0] : { type: 'end-phase' }).state;
    }
    expect(questions).toBeGreaterThan(0);
  });

  test("that is a lesson keeps the lesson's dice and cards", () => {
    const lesson = { setup: { level: 2, modules }, position: { events: ['brains-1'] }, dice: [3] };
    expect(copyOf(sessionFrom(scenarioGame(lesson)), false).draft).toMatchObject(lesson);
  });
});

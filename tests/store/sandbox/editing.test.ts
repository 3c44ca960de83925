// @vitest-environment jsdom
import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  applyAction,
  chanceOf,
  createGame,
  directPath,
  doubtsAbout,
  LEVELS,
  parseScenario,
  randomAction,
  runScenario,
  scenarioGame,
  scenarioOf,
  summarize,
  tooEarly,
  viewOf,
} from '../../../src/engine/app';
import { pagesFor } from '../../../src/learn/rulebook/pages';
import { emptyDraft, openingDraft, withRandomDice } from '../../../src/store/sandbox/draft';
import {
  addUnit,
  idForNew,
  liftStory,
  moveUnit,
  putRumor,
  removeUnit,
  setComa,
  setLevel,
  setModule,
} from '../../../src/store/sandbox/edits';
import { edit, add as open, openPosition, undoEdit, useSandbox } from '../../../src/store/sandbox/sandbox';
import {
  draftOf,
  readScenario,
  readScenarioFile,
  writePlay,
  writePosition,
} from '../../../src/store/sandbox/scenario-file';
import { writeSave } from '../../../src/store/saves/write';
import { playAction, sessionFrom } from '../../../src/store/session';

const modules = ['trains', 'rumors'];
const modulesAt = (level) => [...modules, 'expansion-1', 'expansion-2'].filter((id) => !tooEarly(id, level));
const setup = { level: 2, modules };
const zed = (at) => ({ is: 'zed', at, strength: [5, 3] });
const civilians = (at) => ({ is: 'civilians', at, strength: [2, 1] });
const now = () => useSandbox.getState();

function* randomGame(start, seed) {
  const chance = chanceOf(seed);
  for (let state = start; !state.world.ending; ) {
    const action = randomAction(directPath(state), chance);
    yield { state, action };
    state = applyAction(state, action).state;
  }
}

async function imported(content) {
  const file = await readScenarioFile(new Blob([content]));
  return file.scenarios ? readScenario(file.scenarios[0].given) : file;
}

describe('a running game', () => {
  /** All that can be seen or is to come, but for the round's number and what has left the game. */
  const standing = (state) => {
    const { round, units, ...summary } = JSON.parse(JSON.stringify(summarize(state)));
    const { pieces, event } = viewOf(state);
    const { stories, storyDiscard, rumors, superZedBag } = state.world;
    const shown = pieces.map(({ owner, ...piece }) => piece);
    return {
      summary,
      shown,
      event,
      stories: stories.length > 0 && stories,
      storyDiscard,
      rumors,
      bag: superZedBag.toSorted(),
    };
  };

  test.each(LEVELS)('at Level %i opens unchanged at every rest, with no doubt raised', (level) => {
    let rests = 0;
    for (let seed = 1; seed <= 2; seed++) {
      const houseRules = ['easier-night', 'word-gets-around'];
      for (const { state } of randomGame(
        createGame({ level, modules: modulesAt(level), houseRules, players: seed, seed }),
        seed,
      )) {
        const reading = draftOf('A game', state);
        expect(reading.problem).toBeUndefined();
        if (state.decision) continue;
        const copy = scenarioGame(reading.draft);
        // Lasting card effects are left out, and the copy says so.
        expect(reading.notes.filter((note) => note.includes('lasting effect'))).toHaveLength(
          state.world.lasting.length,
        );
        expect(standing(copy)).toEqual(standing({ ...state, world: { ...state.world, lasting: [] } }));
        expect(copy.world.events).toEqual(state.world.events);
        expect(doubtsAbout(copy)).toEqual([]);
        rests++;
      }
    }
    expect(rests).toBeGreaterThan(50);
  });

  test('with a question open, is the table before the action, and says so', () => {
    const position = { units: { a: civilians('forest-2') }, rumors: { 'tall-mart': 'placed:forest-2' } };
    const { state } = applyAction(scenarioGame({ setup, position }), { type: 'end-phase' });
    expect(state.decision.rule).toBe('tall-mart');
    expect(scenarioOf(state)).toMatchObject({
      position: { phase: 'action', ...position },
      leftOut: [expect.stringContaining('question')],
    });
  });

  test('played from the sandbox, comes back with just the chosen dice and no more blank cards', () => {
    const position = { actions: 1, units: { a: civilians('forest-3') }, events: [{ eat: 1 }] };
    const start = scenarioGame(withRandomDice({ setup, position, dice: [4, 5, 6] }));
    const { draft } = draftOf('Again', applyAction(start, { type: 'forage', unit: 'a' }).state);
    expect(draft).toMatchObject({ dice: [5, 6], position: { supplies: 1, events: [{ eat: 1 }] } });
  });

  test("keeps Refugees aboard, and plays on under the round's own Event card", () => {
    const units = {
      r: { is: 'refugees', at: 'forest-4', aboard: 'wh-cargo' },
      'wh-cargo': { at: 'forest-4', side: 'arrival' },
      z: zed('highway-5'),
    };
    const position = {
      phase: 'prfn',
      refugeeMoves: 1,
      event: { zeds: ['highway'] },
      units,
      stories: [{ track: 'forest' }],
    };
    const script = [
      { do: { type: 'move-train', train: 'wh-cargo', to: 'center' } },
      { do: { type: 'end-phase' }, expect: { round: 1, 'units.r.at': 'camp', 'units.z.at': 'highway-4' } },
    ];
    const copy = scenarioOf(scenarioGame({ setup, position }));
    expect(runScenario({ ...copy, script }).failures).toEqual([]);
  });
});

describe('editing', () => {
  const add = (unit) => edit((draft) => addUnit(draft, idForNew(draft.position, unit.is), unit));
  beforeEach(() => open({ draft: emptyDraft(setup), notes: [] }, 'A test'));

  test.each([
    [zed('hospital'), /^Zeds cannot be at .*Hospital.*only on the map/],
    [zed('center'), /the game is over/],
    [{ is: 'wh-cargo', at: 'mountain-4' }, /^WH-Cargo cannot be at Lucky Strike Mine: that is off its line/],
    [{ is: 'refugees', at: 'forest-1', aboard: 'wh-cargo' }, /^Refugees cannot be aboard WH-Cargo\. .*own space/],
  ])('turns away %j, and says why by name', (unit, why) => {
    const before = now().draft;
    expect(add(unit)).toBe(false);
    expect(now().notice.lines[0]).toMatch(why);
    expect(now().draft).toBe(before);
  });

  test('a third Zed finds no room, and Undo takes back the second', () => {
    expect([1, 2, 3].map(() => add(zed('forest-2')))).toEqual([true, true, false]);
    undoEdit();
    expect(summarize(scenarioGame(now().draft)).zeds['forest-2']).toBe(1);
  });

  test('a Hero added twice has moved', () => {
    for (const at of ['center', 'forest-1']) add({ is: 'pickles', at });
    expect(viewOf(scenarioGame(now().draft)).pieces.filter(({ is }) => is === 'pickles')).toMatchObject([
      { at: 'forest-1' },
    ]);
  });

  test('the level drops only once the tunnel is empty', () => {
    edit((draft) => setLevel(draft, 4));
    add(zed('tunnel-4'));
    expect(edit((draft) => setLevel(draft, 2))).toBe(false);
    edit((draft) => removeUnit(draft, 'zed-1'));
    expect(edit((draft) => setLevel(draft, 2))).toBe(true);
  });

  const say = () => now().notice?.lines.join(' ') ?? '';
  const table = () => scenarioGame(now().draft).world;
  const crowded = {
    units: {
      'wh-cargo': { at: 'forest-1', side: 'arrival' },
      'express-bv': { at: 'center' },
      r: { is: 'refugees', at: 'forest-1', aboard: 'wh-cargo' },
      c: { ...civilians('forest-4'), defiant: true },
      well: civilians('hospital'),
      hurt: { ...civilians('hospital'), hits: 1 },
    },
    rumors: { 'zeds-siren': 'held:c', 'tall-mart': 'hidden:tunnel-2', 'code-black': 'box' },
    rumorStack: ['mystic-amulet'],
    hand: ['bonfire'],
    research: { current: 'vaccines', antidote: 'ready' },
  };
  const layCrowded = () => open({ draft: { ...emptyDraft({ level: 4, modules }), position: crowded }, notes: [] }, '');

  test.each([
    ['Rumor Mill', (draft, back) => setModule(draft, 'rumors', back), /rumors are set aside/],
    ['Freight Trains', (draft, back) => setModule(draft, 'trains', back), /trains are set aside/],
    ['a coma', (draft, back) => setComa(draft, 'well', !back), /^$/],
    ["a hurt patient's coma", (draft, back) => setComa(draft, 'hurt', !back), /^$/],
  ])('%s, switched and switched back after a reload, leaves all as it was', (_, flip, said) => {
    layCrowded();
    const before = summarize(scenarioGame(now().draft));
    const { rumors, units } = table();
    expect(edit((draft) => flip(draft, false))).toBe(true);
    expect(say()).toMatch(said);
    expect(writePosition(now().draft)).not.toContain('aside');
    openPosition(now().key);
    expect(edit((draft) => flip(draft, true))).toBe(true);
    expect(summarize(scenarioGame(now().draft))).toEqual(before);
    expect(table().rumors).toEqual(rumors);
    expect(table().units).toEqual(expect.arrayContaining([...units]));
  });

  test('Research waits out Level II, and a rumor whose space has gone is named', () => {
    layCrowded();
    const { research } = table();
    edit((draft) => setModule(draft, 'rumors', false));
    edit((draft) => setLevel(draft, 2));
    expect(say()).toMatch(/Research is set aside/);
    edit((draft) => setModule(draft, 'rumors', true));
    expect(say()).toMatch(/^Tall-Mart.*: no longer at Guard Post/);
    expect(now().draft.position.rumors).toEqual({ 'zeds-siren': 'held:c', 'code-black': 'box' });
    edit((draft) => setLevel(draft, 4));
    expect(table().research).toEqual(research);
  });

  test('the Basic Game takes away what it lacks, and names it', () => {
    layCrowded();
    edit(({ position }) =>
      Object.assign(position, {
        supplies: 3,
        infection: 2,
        phase: 'prfn',
        events: ['bad-water'],
        markers: { 'forest-3': ['chaos', 'barricade'] },
      }),
    );
    expect(edit((draft) => setLevel(draft, 0))).toBe(true);
    const lost = [
      /trains are set aside/,
      /rumors are set aside/,
      /Supplies: none/,
      /Infection: none/,
      /no PRFN/,
      /Chaos.*The Farm/,
      /Barricade.*The Farm/,
      /next Events/,
      /Refugees: off/,
      /Civilians: off/,
    ];
    for (const loss of lost) expect(say()).toMatch(loss);
    expect(table().setup).toMatchObject({ level: 0, modules: [] });
  });

  test.each([1, 2, 3])('a first round of level %i, with every module, can drop to any level below', (level) => {
    for (let lower = 0; lower < level; lower++) {
      open({ draft: openingDraft({ level, modules: modulesAt(level), seed: lower }), notes: [] }, 'Round 1');
      expect(
        edit((draft) => setLevel(draft, lower)),
        say(),
      ).toBe(true);
    }
  });

  test('a rider goes along with its mount, and an expansion takes its units with it', () => {
    const units = { 'general-lee': { at: 'center' }, 'sheriff-hunt': { at: 'center', mount: 'general-lee' } };
    open(
      {
        draft: { title: 'Ride', setup: { level: 2, modules: ['expansion-1'] }, position: { units }, dice: [] },
        notes: [],
      },
      'Ride',
    );
    edit((draft) => moveUnit(draft, 'general-lee', 'forest-2'));
    expect(now().draft.position.units['sheriff-hunt']).toEqual({ at: 'forest-2', mount: 'general-lee' });
    edit((draft) => setModule(draft, 'expansion-1', false));
    expect(say()).toMatch(/General Lee: off the board.*no longer riding General Lee/);
    expect(table().units.map(({ id }) => id)).toEqual(['sheriff-hunt']);
  });

  test('a train takes its Refugees along', () => {
    layCrowded();
    edit((draft) => moveUnit(draft, 'wh-cargo', 'forest-3'));
    expect(now().draft.position.units.r).toMatchObject({ at: 'forest-3', aboard: 'wh-cargo' });
  });

  test.each([
    [/Zeds Siren: no longer held by Civilians/, (draft) => removeUnit(draft, 'c')],
    [/Refugees: no longer aboard WH-Cargo/, (draft) => removeUnit(draft, 'wh-cargo')],
    [/Refugees: no longer aboard WH-Cargo/, (draft) => moveUnit(draft, 'r', 'forest-2')],
    [/Civilians: no longer Defiant/, (draft) => moveUnit(draft, 'c', 'center')],
    [/Zeds Siren: no longer held/, ({ position }) => putRumor(position, 'zeds-siren', 'hidden:forest-2')],
    [/Bonfire: no longer in the hand/, ({ position }) => liftStory(position, 'bonfire')],
  ])('what an edit takes away is told as %s, and Undo brings it back', (said, change) => {
    layCrowded();
    const before = now().draft;
    expect(edit(change)).toBe(true);
    expect(say()).toMatch(said);
    undoEdit();
    expect(now().draft).toEqual(before);
  });

  test.each([
    ['fight.attack', { units: { c: civilians('forest-2'), z: zed('forest-2') } }],
    ['zeds.arrive', { units: { r: { is: 'refugees', at: 'forest-2' }, z: zed('forest-2') } }],
    ['refugees.arrive', { units: { r: { is: 'refugees', at: 'center' } } }],
    ['action.defiant', { units: { c: { ...civilians('center'), defiant: true } } }],
    ['train.center', { units: { 'wh-cargo': { at: 'center', side: 'arrival' } } }],
    ['fast', { units: { c: { ...civilians('center'), markers: ['fast'] } } }],
    ['setup.board', { units: { horatio: { at: 'center' } } }],
    ['action.barricade', { markers: { 'forest-1': ['barricade'], 'forest-2': ['stronghold'] } }],
    ['action.barricade', { markers: { 'forest-start': ['barricade'] } }],
    ['board.bridge', { markers: { 'forest-1': ['ferry'] } }],
    ['board.bridge', { markers: { 'suburbs-1': ['ferry', 'destroyed-bridge'] } }],
    ['rumor.place', { rumors: { 'tall-mart': 'hidden:forest-start' } }],
    ['secret-air-force-base', { rumors: { 'secret-air-force-base': 'placed:forest-2' } }],
    ['infection.unchecked', { infection: 13 }],
  ])('a position against %s is doubted, with that page to read', (rule, position) => {
    expect(doubtsAbout(scenarioGame({ setup, position }))).toMatchObject([{ rule }]);
    expect(pagesFor(rule)).toHaveLength(1);
  });
});

describe('files', () => {
  const draft = { ...openingDraft({ level: 4, modules, seed: 3 }), title: 'Zoë’s <b>night</b>', dice: [6, 1] };
  const text = writePosition(draft);

  test.each([
    ['as written', text],
    ['with a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['in a list', `[${text}]`],
  ])('an export comes back the same %s', async (_, content) => {
    expect((await imported(content)).draft).toEqual(draft);
  });

  test.each(
    [
      ['', /empty/],
      [Buffer.from(`\uFEFF${text}`, 'utf16le'), /not UTF-8 text/],
      ['[]', /no scenario/],
      ['[null]', /should be of type object/],
      [text.slice(0, 200), /cut off/],
      [text.replace('"format": 1', '"format": 2'), /format should be 1/],
      [text.replace('"center"', '"moon"'), /"moon"/],
      [' '.repeat(5_000_001), /larger than 5 MB/],
      [`[${'{},'.repeat(500)}{}]`, /more than 500/],
      [writePosition({ ...draft, dice: Array(1001).fill(1) }), /at most 1000 dice/],
      [writeSave({ name: '', played: 0, session: sessionFrom(createGame(setup)) }), /saved game/],
    ].map(([content, why]) => [why, content]),
  )('a bad file gets %s', async (why, content) => {
    expect((await imported(content)).problem).toMatch(why);
  });

  test("every scenario of the project's own opens", () => {
    const scenarios = ['base', 'levels', 'rumors', 'trains'].flatMap((name) =>
      JSON.parse(readFileSync(`tests/scenarios/${name}.json`, 'utf8')),
    );
    expect(scenarios.length).toBeGreaterThan(50);
    expect(scenarios.flatMap((scenario) => readScenario(scenario).problem ?? [])).toEqual([]);
  });

  test.each([1, 2, 3])('exported moves pass the scenario command (game %i)', (seed) => {
    const attempt = withRandomDice(draftOf('Played', createGame({ level: 3, modules, seed })).draft);
    let session = sessionFrom(scenarioGame(attempt));
    for (const { action } of randomGame(session.state, seed)) {
      if (session.actions.length === 25 * seed) break;
      session = playAction(session, action).session;
    }
    const run = runScenario(parseScenario(JSON.parse(writePlay(attempt, session))).scenario);
    expect(run.failures).toEqual([]);
    expect(summarize(run.state)).toEqual(summarize(session.state));
  });
});

// @vitest-environment jsdom
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyDraft } from '../../../src/store/sandbox/draft';
import { setFaceDown, setModule } from '../../../src/store/sandbox/edits';
import { makeNight, setAim } from '../../../src/store/sandbox/night';
import { add, edit, editPosition, undoEdit, useSandbox } from '../../../src/store/sandbox/sandbox';
import { readScenario } from '../../../src/store/sandbox/scenario-file';
import { flawsOf } from '../../../src/store/sandbox/spoilt-goals';

const now = () => useSandbox.getState();
const told = () => now().notice.lines.join(' ');
const ammo = (bounds) => ({ is: 'stock', of: 'ammo', ...bounds });
const DESTROY = { is: 'destroy', units: ['zed-1'] };

function open(...goals) {
  const draft = emptyDraft({ level: 2, modules: ['rumors'] });
  draft.position.units = { 'zed-1': { is: 'zed', at: 'forest-3', strength: [4, 2] }, 'mr-johnson': { at: 'center' } };
  makeNight(draft);
  for (const space of ['forest-1', 'forest-2']) setFaceDown(draft.position, space, true);
  add(readScenario({ format: 1, ...draft, mission: { goals } }), 'Night');
}

test.each([
  [DESTROY, 'Destroy the Zeds now at The Farm', (draft) => delete draft.position.units['zed-1']],
  [{ is: 'reveal', count: 1 }, 'Reveal 1 rumor', (draft) => setModule(draft, 'rumors', false)],
  [{ is: 'reveal', count: 3 }, 'Reveal 3 rumors', (draft) => setFaceDown(draft.position, 'forest-1', false)],
])('a change that spoils %j names the goal and offers to drop it', (goal, title, change) => {
  open(goal);
  const before = now().draft;
  expect(edit(change)).toBe(false);
  expect(told()).toBe(`That would spoil the goal “${title}”. Change the goal under Night first.`);
  now().notice.wayOut.take();
  expect(now().draft.mission.goals).toEqual([{ is: 'dawn' }]);
  expect(now().draft.position).not.toEqual(before.position);
  undoEdit();
  expect(now().draft).toEqual(before);
});

test.each([
  [ammo({ least: 5 }), ammo({ most: 4 }), /“Have at least 5 Ammo” and “Have at most 4 Ammo” cannot both be met/],
  [DESTROY, { is: 'alive', units: ['zed-1'] }, /cannot both/],
  [{ is: 'alive', units: ['mr-johnson'] }, { is: 'count', role: 'hero', most: 0 }, /cannot both/],
  [{ is: 'hold', space: 'forest-3' }, { is: 'count', role: 'zed', at: 'forest-3', least: 1 }, /cannot both/],
  [DESTROY, { is: 'count', role: 'hero', least: 40 }, /cannot be met: the game has only \d+ Heroes/],
  [DESTROY, { is: 'reveal', count: 4 }, /at most 3 rumors can turn up. Lay more face down/],
])('beside %j, %j is refused', (goal, side, reason) => {
  open(goal);
  expect(edit((draft) => setAim(draft, 'sideGoals', 0, side))).toBe(false);
  expect(told()).toMatch(reason);
});

test('goals that meet at one value are accepted', () => {
  open(ammo({ least: 5 }));
  expect(edit((draft) => setAim(draft, 'sideGoals', 0, ammo({ most: 5 })))).toBe(true);
});

test('a position that was stored with such goals opens, and can be edited and mended', () => {
  open(ammo({ least: 5 }), ammo({ most: 4 }));
  expect(editPosition((position) => Object.assign(position, { ammo: 2 }))).toBe(true);
  expect(flawsOf(now().draft)).toHaveLength(1);
  edit((draft) => setAim(draft, 'goals', 1, null));
  expect(flawsOf(now().draft)).toEqual([]);
});

test('no built-in Night has a flaw', () => {
  const folder = 'src/campaign/nights';
  const nights = readdirSync(folder).filter((file) => /^\d.*json$/.test(file));
  const flaws = nights.map((file) =>
    flawsOf(readScenario(JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))).draft),
  );
  expect(flaws).toEqual(Array(10).fill([]));
});

// @vitest-environment jsdom
import { readdirSync, readFileSync } from 'node:fs';
import { act, fireEvent, getByText, render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { randomPlay } from '../../e2e/random-play';
import { tapsFor } from '../../e2e/taps';
import { startOf } from '../../src/cli/soak/starts';
import { DECISIONS } from '../../src/cli/soak/tally';
import {
  ACTION_TYPES,
  applyAction,
  createGame,
  LEVELS,
  legalActions,
  scenarioGame,
  viewOf,
} from '../../src/engine/app';
import { startUnsaved, useGame } from '../../src/store/game';
import { signed } from '../../src/store/payers';
import { CEREMONIES, useSettings } from '../../src/store/settings';
import { Table } from '../../src/ui/table/Table';

window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
useSettings.setState({ speed: 'instant', muted: true, asks: [...CEREMONIES] });
Element.prototype.animate = () => ({ cancel() {}, ready: Promise.resolve() });
const { container } = render(<Table ending={false} />);

/** What makes one control differ from another: the action's type and power, or the decision's kind of question and of option. */
function kindOf({ decision }, view, action) {
  if (action.type === 'choose') {
    const { unit, space, card, combat, dice } = view.decision.options.find(({ id }) => id === action.option);
    const shape = Object.entries({ unit, space, card, combat, dice }).flatMap(([name, value]) => (value ? [name] : []));
    const asked = ['combat', 'dice', 'share', 'space'].filter((key) => decision[key]);
    const size = Math.min(decision.options.length, 6);
    return `choose ${decision.of} ${shape} of ${size}, asked with ${[...asked, decision.routine?.group]}`;
  }
  const { type, ability, card, rumor, combine, passengers } = action;
  const power = ability ?? card ?? (type === 'use-rumor' && rumor);
  return [type, power, combine && 'combined', passengers?.length, view.decision && 'during a decision']
    .filter(Boolean)
    .join(' ');
}

/** The one question about markers takes two that have been in play and left it. */
function markerQuestion() {
  const units = { zed: { is: 'zed', at: 'forest-6', strength: [7, 4] } };
  const { world } = scenarioGame({
    setup: { level: 5, modules: [] },
    position: { units, events: ['zed-marker-returns'] },
  });
  return { world: { ...world, spentMarkers: ['fast', 'smart'] } };
}

function partQuestion() {
  const units = { 'professor-agee': { at: 'laboratory' } };
  const position = { actions: 1, supplies: 9, units, research: { deck: ['super-weapon-1'] } };
  const state = scenarioGame({ setup: { level: 5, modules: [] }, position, dice: [6] });
  return applyAction(state, { type: 'research', unit: 'professor-agee' }).state;
}

function handQuestion() {
  const position = { hand: ['decoy'], rumors: { 'red-telephone': 'hand' }, events: ['marteuse-sabotage'] };
  const state = scenarioGame({ setup: { level: 5, modules: ['rumors'] }, position });
  return applyAction(state, { type: 'end-phase' }).state;
}

function refugeesAboard() {
  const units = { 'wh-cargo': { at: 'forest-2' }, r: { is: 'refugees', at: 'forest-2', aboard: 'wh-cargo' } };
  return scenarioGame({ setup: { level: 2, modules: ['trains'] }, position: { units } });
}

/** New games, late positions, and those of the scenarios, which hold the rarer cards and rumors. */
function starts() {
  const scenarios = readdirSync('tests/scenarios', { recursive: true })
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => JSON.parse(readFileSync(`tests/scenarios/${file}`, 'utf8')));
  const games = LEVELS.flatMap((level) =>
    [1, 2].map((seed) => createGame({ level, modules: level < 2 ? [] : ['trains', 'rumors'], seed })),
  );
  return [
    ...games.map((state) => ({ state, turns: 200 })),
    ...Array.from({ length: 60 }, (_, seed) => ({ state: startOf(5, seed, true), turns: 12 })),
    { state: markerQuestion(), turns: 6 },
    { state: partQuestion(), turns: 1 },
    { state: handQuestion(), turns: 1 },
    { state: refugeesAboard(), turns: 1 },
    ...scenarios.map((scenario) => ({ state: scenarioGame(scenario), turns: 3 })),
  ];
}

const samples = new Map();
for (const [seed, { state, turns }] of starts().entries()) {
  let turn = 0;
  for (const { before } of randomPlay(state, seed)) {
    const view = viewOf(before);
    for (const action of legalActions(before)) {
      const kind = kindOf(before, view, action);
      if (!samples.has(kind)) samples.set(kind, { state: before, action });
    }
    if (++turn === turns) break;
  }
}

test('the samples hold every type of action that the engine knows', () => {
  expect(new Set([...samples.values()].map(({ action }) => action.type))).toEqual(new Set(ACTION_TYPES));
});

test('the samples hold every kind of thing that a decision can ask for', () => {
  const asked = [...samples.values()].flatMap(({ state }) => (state.decision ? state.decision.of : []));
  expect(new Set(asked)).toEqual(new Set(DECISIONS));
});

test.each([...samples.keys()].sort())('on screen: %s', async (kind) => {
  const { state, action } = samples.get(kind);
  act(() => startUnsaved(state));
  for (const selector of tapsFor(state, action)) {
    const control = () => container.querySelector(selector);
    // The fight's panel, which holds the buttons on its dice, loads late.
    if (!control()) await vi.waitFor(() => expect(control(), selector).not.toBeNull(), 20_000);
    fireEvent.click(control());
  }
  expect(useGame.getState().session.state).toEqual(applyAction(state, signed(action, { state, actor: 0 })).state);
});

test('a player who looks at a piece while a question is open is shown the way back to it', () => {
  act(() => startUnsaved(partQuestion()));
  const step = () => container.querySelector('.dock').getAttribute('data-step');
  fireEvent.click(container.querySelector('[data-piece="professor-agee"]'));
  expect(step()).toBe('piece');
  fireEvent.click(getByText(container, 'Back to the question'));
  expect(step()).toBe('question');
});

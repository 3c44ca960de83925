// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useGame } from '../../src/store/game';
import SetupScreen from '../../src/ui/modes/full/SetupScreen';

vi.mock('../../src/store/saves');
vi.mock('../../src/ui/modes/full/Difficulty', () => ({ Difficulty: () => null }));

const tap = (text) => fireEvent.click(screen.getAllByText(text).at(-1));
const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
function start() {
  tap('Start game');
  return useGame.getState().session.state.world;
}
async function unfold() {
  tap('More options');
  await screen.findByLabelText('Seed', {}, { timeout: 20_000 });
}
function reopen() {
  cleanup();
  render(<SetupScreen />);
}

beforeEach(async () => {
  vi.useRealTimers();
  history.replaceState(null, '');
  render(<SetupScreen />);
  await unfold();
  vi.useFakeTimers();
});
afterEach(cleanup);

test("changing one player's Hero leaves the others theirs", () => {
  for (const text of ['3', 'Sheriff Hunt', 'Deputy Schmidt', 'Mr. Johnson', 'Sheriff Hunt', 'Captain Piazza'])
    tap(text);
  expect(start().owners).toEqual(['captain-piazza', 'deputy-schmidt', 'mr-johnson']);
});

test('a later player picks while the first leaves it to the seed', () => {
  tap('2');
  type('Name of player 2', 'Ben');
  for (const text of ['Ben', 'Sheriff Hunt']) tap(text);
  type('Seed', '7');
  const { owners } = start();
  expect(owners).toEqual([expect.not.stringMatching('sheriff-hunt'), 'sheriff-hunt']);
  expect(start().owners).toEqual(owners);
});

test('the seed error goes once the seed is corrected', () => {
  type('Seed', 'x');
  tap('Start game');
  expect(screen.getByRole('alert').textContent).toContain('whole number');
  type('Seed', '12');
  expect(screen.getByRole('alert').textContent).toBe('');
  expect(start().setup.seed).toBe(12);
});

test('a house rule goes with the module that it needs', () => {
  for (const text of ['Word Gets Around', 'Rumor Mill']) tap(text);
  expect(screen.queryByText('Word Gets Around')).toBeNull();
  expect(start().setup.houseRules).toEqual([]);
});

test('the form outlives leaving it and the way back from its game, but the next new game is blank', async () => {
  const seed = () => screen.getByLabelText('Seed').value;
  type('Seed', '12');
  reopen();
  expect(seed()).toBe('12');
  vi.useRealTimers();
  location.hash = '#/new';
  start();
  history.back();
  await vi.waitFor(() => expect(location.hash).toBe('#/new'));
  reopen();
  expect(seed()).toBe('12');
  history.pushState(null, '', '#/new');
  reopen();
  expect(screen.queryByLabelText('Seed')).toBeNull();
  await unfold();
  expect(seed()).toBe('');
});

test('the two plain choices each deal their game, and By the book is the default', () => {
  expect(screen.getByLabelText(/^By the book/).checked).toBe(true);
  tap('Rumor hunt');
  expect(start().setup).toMatchObject({ length: 'standard', heroes: [], houseRules: ['word-gets-around'] });
  tap('By the book');
  expect(start().setup.houseRules).toEqual([]);
});

const box = (name) => screen.getByLabelText(new RegExp(`^${name}`));

test('below Level II trains and rumors are locked with the reason, and come back with the level', () => {
  tap('The Basic Game');
  expect([box('Freight Trains').disabled, box('Rumor Mill').checked]).toEqual([true, false]);
  expect(screen.getAllByText(/builds on the rules of Level II/)).toHaveLength(2);
  expect(screen.getAllByText(/the fixed team/)).toHaveLength(2);
  expect(start().setup).toMatchObject({ level: 0, modules: [] });
  for (const text of ['I', 'Expansion 2']) tap(text);
  expect(start().setup).toMatchObject({ level: 1, modules: ['expansion-2'] });
  tap('II');
  expect(start().setup).toMatchObject({ level: 2, modules: ['trains', 'rumors', 'expansion-2'] });
});

test("an expansion's Heroes are offered only while it is on", () => {
  expect(screen.queryByText('General Lee')).toBeNull();
  for (const text of ['Expansion 1', 'General Lee']) tap(text);
  expect(start().setup.heroes).toEqual(['general-lee']);
  tap('Expansion 1');
  expect(start().setup).toMatchObject({ heroes: [], modules: ['trains', 'rumors'] });
});

test('a rumor hunt raises a level that has no rumors', () => {
  for (const text of ['I', 'Expansion 1', 'Rumor hunt']) tap(text);
  expect(start().setup).toMatchObject({ level: 2, modules: ['trains', 'rumors', 'expansion-1'] });
});

// @vitest-environment jsdom
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { applyAction, scenarioGame } from '../../src/engine/app';
import { startGame } from '../../src/store/game';
import { Sentence } from '../../src/ui/table/Sentence';

const texts = (sentence, selector) =>
  [...render(<Sentence {...sentence} />).container.querySelectorAll(selector)].map((name) => name.textContent);

const units = { 'sheriff-hunt': { at: 'forest-1' }, z: { is: 'zed', at: 'forest-2', strength: [7, 4] } };
const state = scenarioGame({ setup: { level: 2, modules: [] }, position: { actions: 1, ammo: 1, units } });
const { events } = applyAction(state, { type: 'shoot', unit: 'sheriff-hunt', target: 'z' });
const shot = events.find(({ type }) => type === 'combat');

test('the units of an event are bold, and only a Hero’s name is kept from translation', () => {
  expect(render(<Sentence {...shot} />).container.textContent).toBe(shot.text);
  expect(texts(shot, 'b')).toEqual(['Sheriff Hunt', 'Zeds 7']);
  expect(texts(shot, '[translate="no"]')).toEqual(['Sheriff Hunt']);
});

test('words that only look like a unit are left alone', () => {
  expect(texts({ text: 'You play Entranced Zeds.' }, 'b')).toEqual([]);
});

test('a player goes by their name', () => {
  startGame({ level: 2, modules: [], players: 2 }, ['Ada', 'Bo']);
  expect(texts({ text: 'Player 2 takes over.', mentions: [{ words: 'Player 2', player: 1 }] }, 'bdi')).toEqual(['Bo']);
});

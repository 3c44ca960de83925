import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyAction, entryOf, scenarioGame, viewOf } from '../../src/engine/app';

const WORDS = '(?:label|title|prompt|summary|message|detail)';
const READS_WORDS = new RegExp(
  `\\b${WORDS} [!=]== ['\`]\\w|\\b${WORDS}\\??\\.(?:includes|startsWith|endsWith|match)\\(`,
);

test('no source compares a label, a title or a prompt with words of its own', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const lines = sources.flatMap((file) => readFileSync(`src/${file}`, 'utf8').split('\n'));
  expect(lines.filter((line) => READS_WORDS.test(line) && !line.includes('typeof'))).toEqual([]);
});

test('a card that the prompt explains is not explained again on its option', () => {
  const units = { 'sheriff-hunt': { at: 'forest-1' }, z: { is: 'zed', at: 'forest-2', strength: [4, 2] } };
  const state = scenarioGame({
    setup: { level: 1, modules: [] },
    position: { units, actions: 1, hand: ['bulldozer'] },
  });
  const { prompt, options } = viewOf(
    applyAction(state, { type: 'move', unit: 'sheriff-hunt', to: 'forest-2' }).state,
  ).decision;
  expect(prompt).toContain(entryOf('story', 'bulldozer').summary);
  expect(options[0]).toMatchObject({ id: 'bulldozer', detail: null });
});

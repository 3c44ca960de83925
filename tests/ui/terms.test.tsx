// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { createGame, entryOf, scenarioGame, viewOf } from '../../src/engine/app';
import { termsIn } from '../../src/learn/rulebook/glossary';
import { useReading } from '../../src/ui/kit/reading';
import { termsOf } from '../../src/ui/modes/rulebook/topics';
import { Board } from '../../src/ui/table/board/Board';
import { EventCard } from '../../src/ui/table/panels/EventCard';
import { Purses } from '../../src/ui/table/panels/Purses';
import { Stock } from '../../src/ui/table/panels/Stock';
import { TopBar } from '../../src/ui/table/panels/TopBar';

afterEach(cleanup);

test.each([
  ['phases', (view) => <TopBar view={view} />, ['PRFN', 'Organization', 'Eat']],
  ['stores', (view) => <Stock view={view} />, ['Chaos to spare', 'Infection', 'Ammo']],
  ['Actions', (view) => <Purses view={view} names={['Ann']} actor={0} />, ['Player Action']],
])('a tap on the %s explains the words shown there', (topic, panel, words) => {
  const { container } = render(panel(viewOf(createGame({ level: 2, modules: [], seed: 1 }))));
  fireEvent.click(screen.getByRole('button', { name: `Explain the ${topic}` }));
  const explained = termsOf(useReading.getState().subject.topic, { lacks: [] })
    .map(({ word }) => word)
    .join();
  for (const word of words) {
    expect(container.textContent).toContain(word);
    expect(explained).toContain(word);
  }
});

test.each([
  [0, ['Infection', 'Suppl', 'Eat', 'Hospital', 'Chaos', 'Refugee', 'PRFN']],
  [1, ['Chaos', 'Refugee', 'PRFN']],
  [2, []],
])('the table of level %i and its terms leave out just what it lacks', (level, lacking) => {
  const view = viewOf(scenarioGame({ setup: { level, modules: [] }, position: {} }));
  const { container } = render([TopBar, Stock, EventCard, Board].map((Panel, key) => <Panel key={key} view={view} />));
  const explained = ['phases', 'stores', 'Actions'].flatMap((topic) => termsOf(topic, view));
  const shown = container.textContent + explained.map(({ word, meaning }) => word + meaning).join();
  const words = ['Infection', 'Suppl', 'Eat', 'Hospital', 'Chaos', 'Refugee', 'PRFN', 'Ammo', 'Cemetery'];
  expect(words.filter((word) => !shown.includes(word))).toEqual(lacking);
});

test("a card's terms are found in its text, and everyday words are not taken for them", () => {
  const words = (text) => termsIn(text).map(({ word }) => word);
  expect(words(entryOf('event', 'ambush-from-below').text)).toContain('Story track');
  expect(words('2 shifts in place of 1 Action')).toEqual(['Action', 'Shift']);
});

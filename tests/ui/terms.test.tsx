// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { createGame, entryOf, viewOf } from '../../src/engine/app';
import { useReading } from '../../src/store/reading';
import { Purses } from '../../src/ui/panels/Purses';
import { Stock } from '../../src/ui/panels/Stock';
import { TopBar } from '../../src/ui/panels/TopBar';
import { TOPICS, termsIn } from '../../src/ui/terms/topics';

afterEach(cleanup);

test.each([
  ['phases', (view) => <TopBar view={view} />, ['PRFN', 'Organization', 'Eat']],
  ['stores', (view) => <Stock view={view} />, ['Chaos to spare', 'Infection', 'Ammo']],
  ['Actions', (view) => <Purses view={view} names={['Ann']} actor={0} />, ['Player Action']],
])('a tap on the %s explains the words shown there', (topic, panel, words) => {
  const { container } = render(panel(viewOf(createGame({ level: 2, modules: [], seed: 1 }))));
  fireEvent.click(screen.getByRole('button', { name: `Explain the ${topic}` }));
  const explained = TOPICS[useReading.getState().subject.topic].map(({ word }) => word).join();
  for (const word of words) {
    expect(container.textContent).toContain(word);
    expect(explained).toContain(word);
  }
});

test("a card's terms are found in its text, and everyday words are not taken for them", () => {
  const words = (text) => termsIn(text).map(({ word }) => word);
  expect(words(entryOf('event', 'ambush-from-below').text)).toContain('Story track');
  expect(words('2 shifts in place of 1 Action')).toEqual(['Action', 'Shift']);
});

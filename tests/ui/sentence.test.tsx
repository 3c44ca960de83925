// @vitest-environment jsdom
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ENTRIES } from '../../src/engine';
import { Sentence } from '../../src/ui/controls/Sentence';

function boldIn(text) {
  const { container } = render(<Sentence text={text} />);
  expect(container.textContent).toBe(text);
  return [...container.querySelectorAll('b')].map((name) => name.textContent);
}

test('units are bold, with their Strengths', () => {
  expect(boldIn('Sheriff Hunt plays Entranced Zeds on Zeds 7 and 4.')).toEqual(['Sheriff Hunt', 'Zeds 7 and 4']);
});

test('no part of a card’s title is taken for a unit', () => {
  const split = ENTRIES.filter(({ title }) => boldIn(`Drawn: ${title}.`).some((name) => name !== title));
  expect(split.map(({ title }) => title)).toEqual([]);
});

test('only a Hero’s name is kept from translation', () => {
  const { container } = render(<Sentence text="Sheriff Hunt fires at Zeds 7 and 4." />);
  expect([...container.querySelectorAll('[translate="no"]')].map((name) => name.textContent)).toEqual(['Sheriff Hunt']);
});

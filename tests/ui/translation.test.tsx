// @vitest-environment jsdom
import { cleanup, render } from '@testing-library/react';
import fc from 'fast-check';
import { Fragment } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test } from 'vitest';
import { allowTranslation } from '../../src/ui/kit/translation';

allowTranslation();
afterEach(cleanup);

const textsIn = (element) => [...element.childNodes].filter((node) => node instanceof Text);
const font = (text) => {
  const wrapper = document.createElement('font');
  wrapper.append(text.toUpperCase());
  return wrapper;
};

/** They write only through methods that React does not use, which stands in for a script world of their own. */
const TRANSLATORS = {
  'merges and wraps text': (element) => {
    element.normalize();
    for (const text of textsIn(element)) text.replaceWith(font(text.data));
  },
  'moves elements into its wrappers': (element) => {
    for (const text of textsIn(element)) text.replaceWith(font(text.data));
    for (const bold of element.querySelectorAll(':scope > font + b')) bold.previousSibling.append(bold);
  },
  'puts in text nodes of its own': (element) => {
    for (const text of textsIn(element)) text.replaceWith(text.data.toUpperCase());
  },
  'writes a whole sentence into its first node': (element) => {
    for (const text of textsIn(element).reverse()) {
      if (text.previousSibling instanceof Text) {
        text.previousSibling.data += text.data;
        text.data = '';
      } else text.data = text.data.toUpperCase();
    }
  },
};

const { parts } = fc.letrec((tie) => ({
  parts: fc
    .array(
      fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('one ', 'two ', 'Zeds', 7, null),
        tie('parts').map((inner) => <b>{inner.length === 1 ? inner[0] : inner}</b>),
        tie('parts').map((inner) => <Fragment>{inner}</Fragment>),
      ),
      { maxLength: 4 },
    )
    .map((all) => all.map((part, key) => (part?.type ? <part.type key={key} {...part.props} /> : part))),
}));

test.each(Object.entries(TRANSLATORS))('any change is shown under a translator that %s', (_, translate) => {
  fc.assert(
    fc.property(fc.array(parts, { minLength: 2, maxLength: 6 }), (versions) => {
      const { container, rerender, unmount } = render(<p />);
      for (const version of versions) {
        rerender(<p>{version}</p>);
        const english = renderToStaticMarkup(version).replace(/<.*?>/g, '');
        expect(container.textContent.toUpperCase()).toBe(english.toUpperCase());
        for (const element of container.querySelectorAll(':not(font)')) translate(element);
      }
      unmount();
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a change leaves the focus, and the translation of other sentences, alone', () => {
  const page = (round) => (
    <>
      <p>
        Round {round} <input />
      </p>
      <p>Hold the town</p>
    </>
  );
  const { container, rerender } = render(page(1));
  container.querySelector('input').focus();
  container.querySelectorAll('p').forEach(TRANSLATORS['merges and wraps text']);
  rerender(page(2));
  expect(container.textContent).toBe('Round 2 HOLD THE TOWN');
  expect(document.activeElement.localName).toBe('input');
});

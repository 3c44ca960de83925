// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { withoutDoubleTaps } from '../../src/ui/kit/double-taps';

withoutDoubleTaps();
let now = 0;
let clicks = 0;
document.addEventListener('click', () => clicks++);

/** How many of these taps get through. Each is [selector, milliseconds since the last, x]. */
function taken(html, ...taps) {
  document.body.innerHTML = html;
  [now, clicks] = [now + 10_000, 0];
  for (const step of taps) {
    if (typeof step === 'function') step();
    else {
      const [selector, wait = 100, clientX = 0] = step;
      const lift = new MouseEvent('pointerup', { bubbles: true, clientX });
      now += wait;
      Object.defineProperty(lift, 'timeStamp', { value: now });
      document.querySelector(selector).dispatchEvent(lift);
      document.querySelector(selector).dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    }
  }
  return clicks;
}

test('the second half of a double tap is dropped, whatever it lands on', () => {
  const html = '<button></button><a></a><dialog></dialog><p data-repeats></p>';
  for (const second of ['button', 'a', 'dialog', 'p']) expect(taken(html, ['button'], [second, 300, 20])).toBe(1);
  expect(taken(html, ['p'], ['button'])).toBe(1);
});

test('a later tap, a tap elsewhere and a key count', () => {
  const html = '<button></button>';
  expect(taken(html, ['button'], ['button', 300], ['button', 300])).toBe(2);
  expect(taken(html, ['button'], ['button', 50, 60])).toBe(2);
  expect(taken(html, ['button'], () => document.querySelector('button').click())).toBe(2);
});

test('what repeats does so at any speed, until its mark changes', () => {
  const html = '<p data-repeats="0"><button></button><a></a></p>';
  expect(taken(html, ['button'], ['button'], ['a'])).toBe(3);
  const play = () => document.querySelector('p').setAttribute('data-repeats', '1');
  expect(taken(html, ['button'], ['button'], play, ['button'])).toBe(2);
  expect(taken('<button aria-pressed="true"></button>', ['button'], ['button'])).toBe(2);
});

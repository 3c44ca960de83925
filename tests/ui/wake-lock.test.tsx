// @vitest-environment jsdom
import { fireEvent, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useWakeLock } from '../../src/ui/table/browser';

test('where only a tap gets the wake lock, one is held from the first tap until the table closes', async () => {
  const locks = [];
  let tapping = false;
  navigator.wakeLock = {
    async request() {
      if (!tapping) throw new DOMException('No tap', 'NotAllowedError');
      const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
      locks.push(lock);
      return lock;
    },
  };
  async function heldAfterTaps(taps) {
    tapping = true;
    for (let tap = 0; tap < taps; tap++) fireEvent.pointerUp(document.body);
    tapping = false;
    await new Promise((later) => setTimeout(later));
    return locks.filter(({ released }) => !released).length;
  }
  const { unmount } = renderHook(useWakeLock);
  expect(await heldAfterTaps(0)).toBe(0);
  expect(await heldAfterTaps(2)).toBe(1);
  for (const lock of locks) lock.release();
  expect(await heldAfterTaps(1)).toBe(1);
  unmount();
  expect(await heldAfterTaps(1)).toBe(0);
});

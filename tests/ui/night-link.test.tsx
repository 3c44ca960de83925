// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { emptyDraft } from '../../src/store/sandbox/draft';
import { makeNight, setAim } from '../../src/store/sandbox/night';
import { nightLinkOf } from '../../src/store/sandbox/night-link';
import LinkScreen from '../../src/ui/modes/sandbox/night/LinkScreen';

afterEach(cleanup);

async function open(aim) {
  const draft = emptyDraft({ level: 2, modules: ['trains', 'rumors'] });
  makeNight(draft);
  setAim(draft, 'sideGoals', 0, aim);
  render(<LinkScreen rest={(await nightLinkOf(draft)).link} />);
  await screen.findByRole('button', { name: 'Edit a copy in the sandbox' });
  return [screen.queryByRole('button', { name: /Play it/ }), screen.queryByRole('alert')?.textContent];
}

test('a linked Night is offered for play', async () => {
  expect(await open({ is: 'stock', of: 'ammo', least: 5 })).toEqual([expect.anything(), undefined]);
});

test('one whose goal cannot be met says why, and leads to the sandbox', async () => {
  expect(await open({ is: 'reveal', count: 12 })).toEqual([null, expect.stringMatching(/cannot be met/)]);
});

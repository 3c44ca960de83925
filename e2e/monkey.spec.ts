import { expect, test } from '@playwright/test';
import { runMonkey } from './monkey/monkey';

test('a monkey finds no fault in 120 steps', async ({ context, baseURL }) => {
  const visits = await runMonkey(context, baseURL, 2, 120);
  expect(Object.keys(visits).length).toBeGreaterThan(2);
});

import { expect, type Page } from '@playwright/test';
import { legalActions } from '../../src/engine/app';
import { readStored } from '../../src/store/saves/read';
import type { Session } from '../../src/store/session';
import { tapsFor } from '../taps';
import { storedGame } from './screen';

const PATIENCE = { timeout: 20_000 };

const playedOn = async (page: Page) => Number(await page.locator('main.table').getAttribute('data-played', PATIENCE));

/** With its sheets closed and its events shown, the table must hold the stored game and a control that plays on. */
export async function checkTable(page: Page) {
  await expect(async () => {
    await page.keyboard.press('Escape');
    expect(await page.locator('dialog[open], .table[data-playing="true"]').count(), 'the table comes to rest').toBe(0);
  }).toPass(PATIENCE);
  // Twice, as the first may only close a list.
  for (const _ of [1, 2]) await page.keyboard.press('Escape');

  let session: Session;
  await expect(async () => {
    const text = await storedGame(page);
    const reading = readStored(text ?? '');
    expect(reading.problem, 'the stored game opens').toBeUndefined();
    ({ session } = reading.save);
    expect(session.actions.length, 'the stored game is the one that is shown').toBe(await playedOn(page));
  }).toPass(PATIENCE);
  if (session.state.world.ending) return;

  const ways = legalActions(session.state)
    .slice(-8)
    .map((action) => `${tapsFor(session.state, action)[0]}:enabled`);
  const controls = page.locator(
    [...ways, ':is([data-split], [data-way], [data-option], [data-control="pay"]):enabled'].join(),
  );
  await expect(controls.first(), 'the table has something to do').toBeVisible(PATIENCE);
}

/** Reloads at once, as a player may, and demands the game as it was shown. */
export async function checkReload(page: Page, played: number) {
  await page.reload();
  expect(await playedOn(page), 'a reload resumes the game at the action that was shown').toBe(played);
}

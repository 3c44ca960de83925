import { expect, type Page, test } from '@playwright/test';
import { type GameState, viewOf } from '../src/engine/app';
import { play, startGame, touch } from './driver';
import { playUntil } from './random-play';

/** Random play, up to the Action Phase of a round. */
function playTo(page: Page, state: GameState, round: number) {
  const isThere = ({ world, decision }: GameState) => world.round >= round && world.phase === 'action' && !decision;
  const turns = isThere(state) ? [] : playUntil(state, 1, (turn) => isThere(turn.state));
  return play(
    page,
    state,
    turns.map(({ action }) => action),
  );
}

test('two players with both expansions ride, drive to a Start space, and find it all after a reload', {
  tag: '@long',
}, async ({ page }) => {
  const heroes = ['may-hauser', 'betty-bolivar', 'general-lee', 'big-wheels-carter'];
  const setup = {
    level: 3,
    modules: ['trains', 'rumors', 'expansion-1', 'expansion-2'],
    players: 2,
    heroes,
    houseRules: ['easier-night'],
    seed: 2,
  };
  let state = await playTo(page, await startGame(page, setup, ['Ann', 'Ben']), 1);
  const start = viewOf(state).pieces.find(({ id }) => id === 'big-wheels-carter').at;
  const empty = viewOf(state).spaces.find(
    ({ id, track }) => id !== start && start.startsWith(`${track}-`) && id.endsWith('-4'),
  ).id;
  state = await play(page, state, [
    { type: 'use-ability', unit: 'general-lee', ability: 'saddle' },
    { type: 'choose', option: 'may-hauser' },
    { type: 'move', unit: 'general-lee', to: 'forest-2' },
    { type: 'move', unit: 'big-wheels-carter', to: empty },
    { type: 'move', unit: 'big-wheels-carter', to: start },
  ]);

  await page.reload();
  await expect(page.locator('[data-piece="big-wheels-carter"]')).toHaveAccessibleName(/Start.*Truck loaded/);
  await expect(page.locator('[data-piece="may-hauser"]')).toHaveAccessibleName(/Forest 2.*Riding General Lee/);
  await touch(page, '[data-piece="may-hauser"]');
  await expect(page.locator('.badge')).toContainText('Riding General Lee');
  await page.getByRole('button', { name: 'Move: not now' }).tap();
  await expect(page.getByRole('alert')).toContainText('goes where General Lee goes');
  await page.reload();
  await playTo(page, state, 3);
});

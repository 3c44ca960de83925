import { expect, test } from '@playwright/test';
import { CROWDED } from './crowded';
import { openPosition, touch } from './driver';

test.use({ reducedMotion: 'reduce' });

/** The pieces that no 44 px square leads to: at each corner a finger must pick the piece up, or fan its place out. */
const missedOn = (page) =>
  page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    async function settled() {
      do await frame();
      while (document.querySelector('[data-behind]'));
    }
    async function tap(clientX, clientY) {
      const at = { clientX, clientY, bubbles: true };
      const target = document.elementFromPoint(clientX, clientY);
      target?.dispatchEvent(new PointerEvent('pointerdown', { ...at, pointerType: 'touch' }));
      target?.dispatchEvent(new MouseEvent('click', { ...at, detail: 1 }));
      await settled();
    }
    async function reaches(piece, x, y) {
      await tap(x, y);
      const reached = piece.ariaPressed === 'true' || piece.dataset.crowd === 'fanned';
      document.querySelector<HTMLElement>('.board-fan, [aria-label="Put down"]')?.click();
      await settled();
      return reached;
    }
    async function hasSquare(piece) {
      const box = piece.getBoundingClientRect();
      const starts = (from, to) => [(from + to) / 2 - 22, from + 2, to - 46];
      for (const top of starts(box.top, box.bottom)) {
        squares: for (const left of starts(box.left, box.right)) {
          for (const [x, y] of [
            [1, 1],
            [43, 43],
            [43, 1],
            [1, 43],
          ]) {
            if (!(await reaches(piece, left + x, top + y))) continue squares;
          }
          return true;
        }
      }
      return false;
    }
    // The board takes a few frames to follow a new size.
    for (let frames = 0; frames < 4; frames++) await frame();
    await settled();
    const missed = [];
    const pieces = [...document.querySelectorAll<HTMLElement>('[data-piece]')];
    for (const piece of pieces.filter(({ dataset }) => !dataset.crowd))
      if (!(await hasSquare(piece))) missed.push(piece.dataset.piece);

    const cramped = pieces.filter(({ dataset }) => dataset.crowd);
    for (const [place, crowd] of Map.groupBy(cramped, ({ dataset }) => dataset.at)) {
      const { x, y, width, height } = crowd[0].getBoundingClientRect();
      await tap(x + width / 2, y + height / 2);
      for (const piece of pieces.filter(({ dataset }) => dataset.at === place)) {
        const { x, y, width, height } = piece.getBoundingClientRect();
        const isOwn = (side) => document.elementFromPoint(x + width / 2 + side, y + height / 2 + side) === piece;
        if (piece.dataset.crowd !== 'fanned' || ![-21, 21].every(isOwn)) missed.push(piece.dataset.piece);
      }
      document.querySelector<HTMLElement>('.board-fan')?.click();
      await settled();
    }
    return missed;
  });

test('on a crowded table every piece has a 44 px target, or fans out to one', async ({ page }) => {
  await openPosition(page, CROWDED);
  await expect(page.locator('[data-piece="pickles"]')).toHaveAttribute('data-crowd', 'cramped');
  for (const [width, height] of [
    [1180, 820],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await missedOn(page), `${width}x${height}`).toEqual([]);
  }
});

test('a finger fans a crowd out and then picks from it, and a mouse picks at once', async ({ page }) => {
  await openPosition(page, CROWDED);
  const [pickles, fan] = [page.locator('[data-piece="pickles"]'), page.locator('.board-fan')];
  await pickles.tap({ force: true });
  await expect(fan).toBeVisible();
  await page.locator('[data-piece="giants"]').tap({ force: true });
  await expect(fan).toBeHidden();
  await expect(page.locator('.stage [aria-pressed="true"]')).toHaveCount(0);

  await touch(page, '[data-piece="pickles"]');
  await expect(pickles).toHaveAttribute('aria-pressed', 'true');
  await expect(fan).toBeHidden();
  await page.locator('[data-piece="doc-seaver"]').click({ force: true });
  await expect(page.locator('[data-piece="doc-seaver"]')).toHaveAttribute('aria-pressed', 'true');
});

import type { Page } from '@playwright/test';

/** What the monkey sees of a page, and the control that chance picks there. */
export function lookAt(page: Page, chance: { group: number; index: number }) {
  return page.evaluate(({ group, index }) => {
    const CONTROLS = 'button:enabled, a[href^="#"], label, input:enabled, select, textarea, summary, [data-place]';
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    // Picked evenly, the fifty spaces of a board would keep any game from moving on.
    const groups = [
      '.dock *, [data-control]',
      '.dock *, [data-control]',
      '[data-control], [data-option], [data-split], [type="submit"], .primary',
      '[data-piece]',
      '[data-place]',
      '*',
    ]
      .map((selector) => [...top.querySelectorAll(selector)].filter((one) => one.matches(CONTROLS)))
      .filter((controls) => controls.length > 0);
    const controls = groups[group % groups.length] ?? [];
    const target = [...controls.slice(index % controls.length), ...controls].find((one) => one.checkVisibility());
    if (target && !target.closest('.stage')) target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const box = target?.getBoundingClientRect();
    const table = document.querySelector<HTMLElement>('main.table');
    return {
      screen: location.hash.split(/[/?]/)[1] || 'title',
      crash: document.querySelector('.crash code')?.textContent,
      played: table && Number(table.dataset.played),
      target: box && {
        x: box.x + box.width / 2,
        y: box.y + box.height / 2,
        name: (target.getAttribute('aria-label') ?? target.textContent).slice(0, 40),
      },
    };
  }, chance);
}

/** The text of this tab's saved game, read as the browser holds it. */
export function storedGame(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('rumors-and-rails-games');
    await new Promise((done) => opening.addEventListener('success', done));
    const key = sessionStorage.getItem('rumors-and-rails-latest') ?? '';
    const reading: IDBRequest<string | undefined> = opening.result.transaction('games').objectStore('games').get(key);
    await new Promise((done) => reading.addEventListener('success', done));
    opening.result.close();
    return reading.result;
  });
}

import { expect, type Page, test } from '@playwright/test';
import { type Action, applyAction, type GameState, runScenario, scenarioGame } from '../src/engine/app';
import { goalGame } from '../src/learn/goal';
import { useSettings } from './driver';
import { BOARD_IN_SIGHT } from './in-sight';
import { LESSONS, PUZZLES, tapsToRefusal } from './lessons';
import { tapsFor } from './taps';

test.use({ viewport: { width: 390, height: 720 }, reducedMotion: 'reduce' });

interface Visit {
  name: string;
  address?: string;
  /** The coach's heading. */
  title: string;
  taps: string[];
  /** The player picks the way, so only the first tap has to be in view. */
  unaided?: boolean;
}

/** Makes each visit's taps, and before each lists what is out of sight. It runs in the page, which is far quicker. */
const faultsOn = (page: Page, visits: Visit[]) =>
  page.evaluate(async (all) => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    async function until(holds: () => unknown, frames: number) {
      for (let frame = 0; frame < frames; frame++) {
        await new Promise(requestAnimationFrame);
        if (!find('[data-behind]') && holds()) return true;
      }
      return false;
    }
    function isWithin(part: Element, ...wholes: Element[]) {
      const box = part.getBoundingClientRect();
      return [...wholes, document.body]
        .map((whole) => whole.getBoundingClientRect())
        .every(
          ({ left, right, top, bottom }) =>
            box.left > left - 1 && box.right < right + 1 && box.top > top - 1 && box.bottom < bottom + 1,
        );
    }
    function isReadable() {
      // A coach that has had its say may give way to the order or the answer.
      if (find('.side-panel[data-yields="gone"]')) return !find('.dock[data-step="quiet"]:not(:has(.tray, .fight))');
      const body = find('.coach-body');
      const { bottom } = body.getBoundingClientRect();
      return (
        body.scrollHeight <= body.clientHeight + 1 &&
        isWithin(find('.coach'), find('.side-panel')) &&
        [...document.querySelectorAll('.fight, .tray')].every((over) => over.getBoundingClientRect().top >= bottom - 1)
      );
    }

    const hasHalf = () => window.boardInSight() >= innerHeight / 2;

    const faults = [];
    for (const { name, address, title, taps, unaided } of all) {
      if (address) location.hash = address;
      if (!(await until(() => find('.coach h2')?.textContent === title && find('[data-piece]'), 600)))
        return [...faults, `${name}: never shown`];
      if (!(await until(isReadable, 10))) faults.push(`${name}: the coach is cut off`);
      for (const [index, tap] of taps.entries()) {
        const target = () => find(`${tap}:not(:disabled)`);
        if (!(await until(target, 600))) return [...faults, `${name}: no ${tap}`];
        const inView = () => isWithin(target(), target().closest('.stage') ?? find('main.table'));
        if ((!unaided || index === 0) && !(await until(inView, 30)))
          faults.push(`${name}: ${tap} is out of the window`);
        if (!(await until(hasHalf, 10)))
          faults.push(`${name}: the board has ${window.boardInSight()} px before ${tap}`);
        if (!(await until(isReadable, 10))) faults.push(`${name}: the coach is cut off before ${tap}`);
        target().click();
      }
    }
    return faults;
  }, visits);

/** A lesson's taps, with passengers picked on the board as the coach asks. */
const coachedTaps = (state: GameState, action: Action) =>
  tapsFor(state, action)
    .filter((tap) => tap !== '[data-tray="passengers"]')
    .map((tap) => tap.replace('data-rider', 'data-piece'));

function solutionTaps({ scene, goal }) {
  let state = goalGame(scene, goal);
  return runScenario(scene).actions.flatMap((action) => {
    const taps = tapsFor(state, action);
    state = applyAction(state, action).state;
    return taps;
  });
}

function visitsOf({ id, steps, task }: (typeof LESSONS)[number]): Visit[] {
  const coached = steps.map(({ scene, before, coach, action, refused }, index) => {
    const state = before.reduce((now, earlier) => applyAction(now, earlier).state, scenarioGame(scene));
    const taps = action
      ? coachedTaps(state, action)
      : refused
        ? tapsToRefusal(state, refused)
        : ['[data-coach="next"]'];
    return { name: `${id} ${index + 1}`, address: index ? undefined : `#/lessons/${id}`, title: coach.title, taps };
  });
  return [...coached, { name: `${id} task`, title: 'On your own', taps: solutionTaps(task), unaided: true }];
}

test('on a phone, the coach, the next tap and half a screen of board are in view in every lesson and puzzle', {
  tag: '@long',
}, async ({ page }) => {
  test.slow();
  await useSettings(page);
  await page.addInitScript(BOARD_IN_SIGHT);
  await page.goto('./#/lessons');
  // Only boxes are measured, and painting them would take most of the time.
  await page.addStyleTag({ content: 'body * { visibility: hidden !important }' });
  const puzzles = PUZZLES.map(({ id, title, ...puzzle }) => ({
    name: id,
    address: `#/puzzles/${id}`,
    title,
    taps: solutionTaps(puzzle),
    unaided: true,
  }));
  for (const visits of [puzzles, ...LESSONS.map(visitsOf)]) expect.soft(await faultsOn(page, visits)).toEqual([]);
});

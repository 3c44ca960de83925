import './half-screen.css';

const PHONE = '(orientation: portrait) and (max-width: 700px)';
/** Between the dock and what stands on it. */
const GAP = 4;
const BUSY = '.table:has(.tray, .fight, .dock:not([data-step="quiet"], [data-step="closed"]))';
const ORDERING = '.table:has(.dock:not([data-step="quiet"], [data-step="closed"], [data-step="question"]))';

/** What gives way to the board, the least missed first. A part loses its trimmings, or goes until there is room again. */
const YIELDING: [selector: string, how: 'trimmed' | 'gone'][] = [
  ['.rail .event-card', 'trimmed'],
  ['.dock', 'trimmed'],
  ['.stock', 'trimmed'],
  ['.status', 'gone'],
  ['.dispatches:not(:has(.turn-report))', 'gone'],
  [`${BUSY}:not(:has(.hint)) .dispatches`, 'gone'],
  [`${BUSY} .rail .event-card`, 'gone'],
  ['.purses:not(.hotseat)', 'gone'],
  [`${BUSY} .purses`, 'gone'],
  ['.rail .event-card', 'gone'],
  ['.goals', 'gone'],
  ['.fight', 'trimmed'],
  [`${ORDERING} .coach`, 'trimmed'],
  ['.stock', 'gone'],
  ['.table:has(.dock:not([data-step="quiet"], [data-step="closed"], [data-step="piece"])) :is(.hand, .turn)', 'gone'],
  ['.table:has(.hint, .coach, .dock:not([data-step="quiet"])) .top-bar', 'gone'],
  ['.coach:has(.needs)', 'trimmed'],
  ['.dispatches', 'gone'],
  ['.is-coached .dock[data-step="quiet"]', 'gone'],
  [`${BUSY} :is(.hand, .turn)`, 'gone'],
  // The order has been put together as the coach asked, or the coach has only the goal to tell.
  ['.table:has(.tray, [data-step="confirm"], [data-step="playing"]) .side-panel:has(.coach)', 'gone'],
  [`${BUSY} .side-panel:has(.coach .needs)`, 'gone'],
];

/** What scrolls if that was not enough, and the least height at which it is of use. */
const SCROLLING: [selector: string, least: number][] = [
  ['.tray', 110],
  ['.hint', 60],
  ['.asking .options', 80],
  ['.side-panel', 70],
  ['.fight', 120],
];

/** A coach's ring must not point at nothing. */
const isRinged = (part: Element) =>
  [part, ...part.querySelectorAll('*')].some((inner) => getComputedStyle(inner).getPropertyValue('--ringed'));

function fit(table: HTMLElement, stage: HTMLElement) {
  const all = (selector: string) => [...table.querySelectorAll<HTMLElement>(selector)];
  const heightOf = (selector: string) => Math.max(0, ...all(selector).map((part) => part.offsetHeight));
  const [dock] = all('.dock');
  for (const part of all('[data-yields]')) delete part.dataset.yields;
  for (const part of all(SCROLLING.map(([selector]) => selector).join())) part.style.maxHeight = '';
  if (!dock) return;
  dock.style.marginTop = '';
  if (!matchMedia(PHONE).matches) return;

  const lacking = () => {
    // What stands on the dock gets room of its own, so that the window on the board is all in sight. The full table
    // of a fight is for reading, and covers the board as a dialog does.
    const standing = heightOf('.tray, .fight:not(:has(.fight-table))');
    dock.style.marginTop = `${standing && standing + GAP}px`;
    const overflow = table.scrollHeight - table.clientHeight;
    return Math.ceil(innerHeight / 2) + heightOf('#slip') + overflow - Math.floor(stage.getBoundingClientRect().height);
  };
  for (const [selector, how] of YIELDING) {
    if (lacking() <= 0) return;
    for (const part of all(selector)) if (how === 'trimmed' || !isRinged(part)) part.dataset.yields = how;
  }
  for (const [selector, least] of SCROLLING) {
    const lack = lacking();
    if (lack <= 0) return;
    for (const part of all(`${selector}:not(:has(.fight-table))`))
      part.style.maxHeight = `${Math.max(least, part.offsetHeight - lack)}px`;
  }
  lacking();
}

/** On an upright phone, has the panels around `board` give way until it has half of the screen. Returns what stops it. */
export function keepHalfScreen(board: Element) {
  const [table, stage] = [board.closest<HTMLElement>('.table'), board.closest<HTMLElement>('.stage')];
  if (!table || !stage) return;
  let frame = 0;
  const refit = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => fit(table, stage));
  };
  const sizes = new ResizeObserver(refit);
  const contents = new MutationObserver((changes) => {
    if (changes.some(({ target }) => !board.contains(target))) refit();
  });
  sizes.observe(stage);
  contents.observe(table, { subtree: true, childList: true, characterData: true, attributeFilter: ['data-step'] });
  return () => {
    sizes.disconnect();
    contents.disconnect();
    cancelAnimationFrame(frame);
    fit(table, stage);
  };
}

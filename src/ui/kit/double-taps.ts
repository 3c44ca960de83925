import './double-taps.css';

/** A second tap this soon and this near is the tail of the first. */
const ECHO = { ms: 500, pixels: 32 };

const CONTROLS = 'button, a, label, input, select, textarea, summary, [data-repeats]';
/** Controls that only switch something, or take text. A second tap on them is plain to see, and is taken as meant. */
const SWITCHES = 'label, input, select, textarea, summary, [aria-pressed], [aria-expanded]';

interface Tap {
  x: number;
  y: number;
  time: number;
  /** What may be tapped again at once, and its `data-repeats`, which has to stay the same. */
  again: Element | null;
  mark: string | null | undefined;
}

function tapOn(target: Element, { clientX, clientY, timeStamp }: PointerEvent): Tap {
  const again = target.closest('[data-repeats]') ?? target.closest('label') ?? target.closest(SWITCHES);
  return { x: clientX, y: clientY, time: timeStamp, again, mark: again?.getAttribute('data-repeats') };
}

function isEcho(tap: Tap, last: Tap): boolean {
  const meant = tap.again !== null && tap.again === last.again && tap.mark === last.mark;
  return !meant && tap.time - last.time < ECHO.ms && Math.hypot(tap.x - last.x, tap.y - last.y) < ECHO.pixels;
}

/**
 * Makes a double tap or click anywhere do one thing, whatever its second half lands on. A control that is meant to be
 * tapped in a row says so with `data-repeats`.
 */
export function withoutDoubleTaps() {
  // It lies over the spot, so that what appears there is not pressed, focused or picked up either.
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  let lowering: ReturnType<typeof setTimeout> | undefined;
  let lift: PointerEvent | null = null;
  let last: Tap | null = null;

  function raiseShield({ x, y, again }: Tap) {
    shield.style.cssText = `left: ${x}px; top: ${y}px; padding: ${ECHO.pixels}px`;
    shield.toggleAttribute('data-open', again !== null);
    if (!shield.isConnected) document.body.append(shield);
    clearTimeout(lowering);
    lowering = setTimeout(() => shield.remove(), ECHO.ms);
  }

  function onClick(event: MouseEvent) {
    const { target, detail } = event;
    // Keys and scripts click with no `detail`, and a label passes its click on with no lift of its own.
    if (detail === 0 || !lift || !(target instanceof Element)) return;
    // The lift has the finger's own time, however long the page was busy with the tap before.
    const tap = tapOn(target, lift);
    lift = null;
    if (last && isEcho(tap, last)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (target.closest(CONTROLS) || target.matches('dialog')) {
      last = tap;
      raiseShield(tap);
    }
  }

  const onLift = (event: PointerEvent) => {
    lift = event;
  };
  addEventListener('pointerup', onLift, true);
  addEventListener('click', onClick, true);
}

import { useEffect, useRef } from 'react';
import type { Hint } from '../../../advisor';
import type { Action } from '../../../engine/app';
import { setHinting } from '../../../store/advisor';
import { useGame } from '../../../store/game';
import { clearOrders, propose, selectPiece, useOrders } from '../../../store/orders';
import { CloseButton } from '../../kit/controls/Dialog';
import { Dice } from '../../kit/controls/Dice';

/** Lays an action out as if the player had tapped it together, ready to confirm. */
function layOut(action: Action) {
  const piece = action.type === 'move-train' ? action.train : action.type === 'move' && action.unit;
  if (piece) selectPiece(piece);
  else clearOrders();
  if (action.type === 'move-train') useOrders.setState({ passengers: action.passengers ?? [] });
  propose(action);
}

export default function HintPanel({ hint, failed }: { hint: Hint | null; failed: boolean }) {
  // A piece that the table picked up by itself gives way to the Hint. One that the player picked meanwhile does not.
  const untouched = useRef(useOrders.getState());
  const state = useGame((game) => game.session?.state);
  useEffect(() => {
    if (state) untouched.current = useOrders.getState();
  }, [state]);
  useEffect(() => {
    const orders = useOrders.getState();
    const isBusy = orders !== untouched.current && (orders.piece || orders.card || orders.pending);
    const [first] = hint?.steps ?? [];
    if (first && !isBusy) layOut(first.action);
  }, [hint]);

  const [first, ...later] = hint?.steps ?? [];
  const waiting = failed ? 'The advisor is out of reach. Close the Hint and open it to try again.' : 'Thinking…';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long plan scrolls by keyboard
    <section tabIndex={0} className="hint" aria-label="Hint" aria-busy={!hint && !failed}>
      <CloseButton label="Close the Hint" onClick={() => setHinting(false)} />
      <LastRoll />
      <p role="status">{hint?.sentence ?? waiting}</p>
      {later.length > 1 && (
        <ol start={2}>
          {later.map(({ text }, index) => (
            <li key={index}>{text}</li>
          ))}
        </ol>
      )}
      {first && <ShowAgain action={first.action} />}
    </section>
  );
}

/** The hinted order takes the dock, where the last roll was, and an upright screen has no room for the Dispatches. */
function LastRoll() {
  const roll = useGame(({ recap }) => recap.roll);
  const inDock = useOrders(({ pending, piece }) => !pending && !piece);
  return (
    roll &&
    !inDock && (
      <div className="last-roll">
        <Dice dice={roll.dice} size={20} /> {roll.text}
      </div>
    )
  );
}

function ShowAgain({ action }: { action: Action }) {
  const shown = useOrders(({ pending }) => pending === action);
  return (
    !shown && (
      <button type="button" className="button" onClick={() => layOut(action)}>
        Show me
      </button>
    )
  );
}

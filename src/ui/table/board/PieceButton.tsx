import { useLayoutEffect, useRef } from 'react';
import type { Piece, Place } from '../../../engine/app';
import { isZed } from '../../kit/pieces/kinds';
import { PieceArt } from '../../kit/pieces/PieceFace';
import { afterPaint } from '../after-paint';
import { facingOf, type Pose } from './arrange';
import { boxOf } from './crowding';
import { memoByValue } from './memoByValue';
import { describePiece } from './names';
import { play } from './play';
import type { BoardProps } from './props';
import { em } from './sites';
import { journey, type Travel, transformOf } from './travel';

/** What an event does to a piece that stays where it is. */
export type Jolt = 'enter' | 'hits' | 'heal' | 'combat';

interface PieceButtonProps {
  piece: Piece;
  pose: Pose;
  travel?: Travel;
  onJourney?: BoardProps['onJourney'];
  jolt?: Jolt;
  state?: 'selected' | 'target';
  tabbable: boolean;
  spotlit: boolean;
  /** A finger's tap fans its place out first, or has done so. */
  crowd?: 'cramped' | 'fanned';
}

const FLIP: Keyframe[] = [{ transform: 'scaleX(0)' }, { transform: 'scaleX(1)' }];
const FLIP_MS = 240;
/** Time for a journey's last frame to be seen. */
const ARRIVAL_MS = 60;

const outlineOf = ({ w, h }: { w: number; h: number }) => ({ x: -w / 2, y: -h / 2, width: w, height: h, rx: 11 });

function placing({ w, h }: { w: number; h: number }, pose: Pose) {
  const transform = `var(--waiting-at, ${transformOf(pose)})`;
  return { left: em(-w / 2), top: em(-h / 2), width: em(w), height: em(h), transform };
}

export const PieceButton = memoByValue((props: PieceButtonProps) => {
  const { piece, pose, travel, state, onJourney } = props;
  const { x, y, scale } = pose;
  const button = useRef<HTMLButtonElement>(null);
  const art = useRef<SVGSVGElement>(null);
  const face = `${piece.side} ${piece.reduced}`;
  const last = useRef({ pose, face });

  useLayoutEffect(() => {
    const from = last.current.pose;
    last.current.pose = { x, y, scale };
    if (from.x === x && from.y === y && from.scale === scale) return;
    const { frames, ms } = journey(from, last.current.pose, travel);
    const element = button.current;
    if (!travel || !element) return play(element, frames, ms);
    // A beat's first frame is its costliest, so a traveller sits it out where it stood.
    const hold = () => onJourney?.(ms + ARRIVAL_MS);
    const release = () => element.style.removeProperty('--waiting-at');
    element.style.setProperty('--waiting-at', transformOf(from));
    let stop = afterPaint(() => {
      release();
      stop = play(element, frames, ms, 'ease-in-out', hold);
      hold();
    });
    return () => {
      release();
      stop();
    };
  }, [x, y, scale, travel, onJourney]);

  useLayoutEffect(() => {
    if (last.current.face === face) return;
    last.current.face = face;
    return play(art.current, FLIP, FLIP_MS, 'ease-out');
  }, [face]);

  const box = boxOf(piece, pose);
  const { w, h, ring } = box;
  const outline = outlineOf(ring);
  return (
    <button
      ref={button}
      type="button"
      className={`board-piece${isZed(piece) ? '' : ' is-draggable'}${travel ? ' is-travelling' : ''}`}
      style={placing(box, pose)}
      data-piece={piece.id}
      data-at={piece.at}
      data-mount={piece.mount ?? piece.aboard ?? undefined}
      data-mark={state}
      data-crowd={props.crowd}
      // The second half of a double tap must not land on what the first has spread out.
      data-repeats={props.crowd === 'fanned' || undefined}
      data-jolt={props.jolt}
      data-spotlit={props.spotlit || undefined}
      tabIndex={props.tabbable ? 0 : -1}
      aria-label={`${describePiece(piece)}${state === 'target' ? ', can be chosen' : ''}`}
      aria-pressed={state === 'selected'}
    >
      <svg ref={art} className="piece-art" viewBox={`${-w / 2} ${-h / 2} ${w} ${h}`} aria-hidden="true">
        {state && <rect className="piece-ring" {...outline} />}
        <g className="piece-body">
          <PieceArt piece={piece} facing={facingOf(piece)} />
        </g>
        {state === 'target' && <path className="piece-pointer" d={`M-7 ${outline.y - 7}h14l-7 9Z`} />}
      </svg>
    </button>
  );
});

/** A preview of a piece where a move would leave it. */
export function Ghost({ piece, at, pose }: { piece: Piece; at: Place; pose: Pose }) {
  const box = boxOf(piece, pose);
  return (
    <svg
      className="board-piece is-ghost"
      style={placing(box, pose)}
      viewBox={`${-box.w / 2} ${-box.h / 2} ${box.w} ${box.h}`}
      aria-hidden="true"
    >
      <rect className="piece-ring" {...outlineOf(box.ring)} />
      <PieceArt piece={piece} facing={facingOf(piece, at)} />
    </svg>
  );
}

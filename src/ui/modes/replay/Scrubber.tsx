import { useEffect, useState } from 'react';
import { useGame } from '../../../store/game';
import { sessionAfter } from '../../../store/history';
import { showMoment, showStep } from '../../../store/replay';
import type { Session } from '../../../store/session';

const PAUSE_MS = 500;

const SIGNS = {
  round: 'M2 3l7 7-7 7zM9 3l7 7-7 7zM16 3h2v14h-2z',
  step: 'M4 3l9 7-9 7zM13 3h3v14h-3z',
  play: 'M5 2l13 8-13 8z',
  pause: 'M4 3h4v14H4zM12 3h4v14h-4z',
};

interface KeyProps {
  label: string;
  sign: keyof typeof SIGNS;
  back?: boolean;
  disabled: boolean;
  onClick(): void;
}

function Key({ label, sign, back, ...rest }: KeyProps) {
  return (
    <button type="button" className="button" aria-label={label} data-repeats {...rest}>
      <svg width="20" height="20" viewBox="0 0 20 20" style={back ? { scale: '-1 1' } : undefined} aria-hidden="true">
        <path d={SIGNS[sign]} fill="currentColor" />
      </svg>
    </button>
  );
}

export function Scrubber({ game }: { game: Session }) {
  const shown = useGame((table) => table.session) ?? game;
  const busy = useGame((table) => table.frame !== null);
  const [playing, setPlaying] = useState(false);
  // The thumb stays where it was put, also where the table can only show an earlier moment.
  const [thumb, setThumb] = useState<{ at: number; for: Session | null } | null>(null);
  const at = shown.actions.length;
  const total = game.actions.length;
  const { round } = shown.state.world;
  const rounds = game.checkpoints.map(({ actions }) => actions);
  const running = playing && at < total;

  function seek(actions: number) {
    setPlaying(false);
    showMoment(game, actions);
    setThumb({ at: actions, for: useGame.getState().session });
  }

  useEffect(() => {
    if (!running || busy) return;
    const timer = setTimeout(() => showStep(game, shown), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [running, busy, game, shown]);

  const gap = sessionAfter(game, at).actions.length > at + 1;
  return (
    <section className="sheet scrubber" aria-label="Replay">
      <p>
        <b>Replay</b>{' '}
        <span className="aside">
          Action {at} of {total}
        </span>
      </p>
      <input
        type="range"
        aria-label="Moment of the game"
        aria-valuetext={`Round ${round}, action ${at} of ${total}`}
        max={total}
        value={thumb?.for === shown ? thumb.at : at}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <div>
        <Key
          label="Round back"
          sign="round"
          back
          disabled={at === 0}
          onClick={() => seek(rounds.findLast((start) => start < at) ?? 0)}
        />
        <Key label="Step back" sign="step" back disabled={at === 0} onClick={() => seek(at - 1)} />
        <Key
          label={running ? 'Pause' : 'Play'}
          sign={running ? 'pause' : 'play'}
          disabled={at === total}
          onClick={() => setPlaying(!running)}
        />
        <Key label="Step forward" sign="step" disabled={at === total} onClick={() => showStep(game, shown)} />
        <Key
          label="Round forward"
          sign="round"
          disabled={at === total}
          onClick={() => seek(rounds.find((start) => start > at) ?? total)}
        />
      </div>
      {gap && (
        <p className="aside" role="status">
          The rules have been corrected since this round was played, so the replay skips its steps.
        </p>
      )}
    </section>
  );
}

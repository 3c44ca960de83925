import { memo, type ReactNode } from 'react';
import { levelTitle, PHASE_NAMES, PLAIN_PHASES, type View } from '../../../engine/app';
import { levelMark } from '../../kit/controls/levels';
import { roman, untilDawn } from '../../kit/controls/words';
import { Explain } from '../terms/Explain';

/** One tick for each Event card, coloured by its Act, from the moon to the sun. */
const Night = memo(function Night({ view }: { view: View }) {
  const now = view.night.length - view.eventsLeft - 1;
  return (
    <div className="night">
      <div aria-hidden="true">
        <svg width="18" height="18" viewBox="0 0 18 18" fill="currentColor" aria-hidden="true">
          <path d="M8 1a8 8 0 1 0 8 11A7 7 0 0 1 8 1Z" />
        </svg>
        {view.night.map((act, index) => (
          <i key={index} className={index === now ? 'now' : index < now ? 'past' : `act-${act}`} />
        ))}
        <svg
          width="26"
          height="18"
          viewBox="0 0 26 18"
          className="sun"
          stroke="currentColor"
          strokeWidth="1.6"
          strokeLinecap="round"
          aria-hidden="true"
        >
          <path d="M7 13.5a6 6 0 0 1 12 0Z" fill="currentColor" />
          <path d="M2 17h22M13 1.5v3M5 5l2 2M21 5l-2 2M1.5 12H4M22 12h2.5" />
        </svg>
      </div>
      {/* The goals have a count of their own, which includes this round. */}
      {!view.timeLeft && untilDawn(view)}
    </div>
  );
});

function Phases({ view }: { view: View }) {
  const now = view.round === 0 ? -1 : view.phases.indexOf(view.phase);
  return (
    <div className="phases">
      <ol className="bare" aria-label="Phases">
        {view.phases.map((phase, index) => (
          <li
            key={phase}
            className={view.event?.skips.includes(phase) ? 'skipped' : index < now ? 'done' : undefined}
            aria-current={index === now ? 'step' : undefined}
          >
            <span>
              {PLAIN_PHASES[phase] ?? PHASE_NAMES[phase]} {PLAIN_PHASES[phase] && <small>{PHASE_NAMES[phase]}</small>}
            </span>
          </li>
        ))}
      </ol>
      <Explain topic="phases" />
    </div>
  );
}

export function TopBar({ view, buttons, onMenu }: { view: View; buttons: ReactNode; onMenu(): void }) {
  return (
    <header className={buttons ? 'top-bar has-buttons' : 'top-bar'}>
      <button type="button" className="close" aria-label="Menu" onClick={onMenu}>
        <svg width="22" height="18" viewBox="0 0 22 18" aria-hidden="true">
          <path d="M1 2h20M1 9h20M1 16h20" stroke="currentColor" strokeWidth="2.4" strokeLinecap="round" />
        </svg>
      </button>
      <div className="round">
        {view.round === 0 ? (
          <h1>Setup</h1>
        ) : (
          <h1>
            Round <b>{view.round}</b>
          </h1>
        )}
        <p className="caption">
          Act {roman(view.act)} · {roman(view.level) ? levelTitle(view.level) : levelMark(view.level)}
        </p>
      </div>
      <Night view={view} />
      <Phases view={view} />
      {buttons}
    </header>
  );
}

import type { ReactNode } from 'react';
import type { RuleId } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { Icon } from '../../kit/art/Icon';
import { RuleLink } from '../../kit/controls/RuleLink';
import { href } from '../../kit/navigation';
import './coach.css';
import './room.css';

/** A text whose words between asterisks are bold. */
export const Prose = ({ text }: { text: string }) => (
  <p>{text.split('*').map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part))}</p>
);

export const Why = ({ rule }: { rule: RuleId }) => (
  <RuleLink rule={rule} className="button">
    Why?
  </RuleLink>
);

/** The yellow strip: what to do now, or how it went. */
export function Band({ icon, tone = 'ask', children }: { icon: string; tone?: string; children: ReactNode }) {
  return (
    <p className={`coach-band ${tone}`}>
      <Icon name={icon} size={24} /> {children}
    </p>
  );
}

export interface CardHead {
  caption: string;
  /** How far along it is, or how hard. */
  meter: { filled: number; of: number; label: string };
  /** The address that "Leave" goes to. */
  leave: string;
}

interface CoachCardProps {
  head: CardHead;
  title: string;
  buttons: ReactNode;
  children: ReactNode;
}

export function CoachCard({ head: { caption, meter, leave }, title, buttons, children }: CoachCardProps) {
  const opening = useGame((game) => game.view?.round === 1);
  return (
    <section className={opening ? 'coach opening' : 'coach'} aria-label="Coach">
      <header>
        <div>
          <p className="caption">{caption}</p>
          <p className="coach-meter">
            <span aria-hidden="true">
              {Array.from({ length: meter.of }, (_, index) => (
                <i key={index} className={index < meter.filled ? 'filled' : undefined} />
              ))}
            </span>
            {meter.label}
          </p>
        </div>
        <a href={href(leave)}>Leave</a>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text scrolls by keyboard */}
      <div className="coach-body" aria-live="polite" tabIndex={0}>
        <h2 className={/\d/.test(title) ? 'big-label has-number' : 'big-label'}>{title}</h2>
        {children}
      </div>
      <footer>{buttons}</footer>
    </section>
  );
}

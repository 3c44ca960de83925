import { type ReactNode, useEffect, useRef, useState } from 'react';
import { TIERS, tierOf } from '../../../campaign/week/tiers';
import { chaosToSpare } from '../../../campaign/week/town';
import { DAYS, type Town, type Week } from '../../../campaign/week/week';
import { giveUp } from '../../../store/weeks/choices';
import { weekAddress } from '../../../store/weeks/link';
import type { StoredWeek } from '../../../store/weeks/stored';
import { Icon } from '../../kit/art/Icon';
import { Dialog } from '../../kit/controls/Dialog';
import { go, href } from '../../kit/navigation';
import { LinkField } from '../common/ShareLink';
import { HowItGoes } from './HowItGoes';
import { sayOutcome, sayTier } from './words';

export interface StageProps {
  stored: StoredWeek;
}

export const MARKED = 'This Week is marked: one of its Nights was rewound or dealt again.';

const OUTCOMES = { fell: <Icon name="tombstone" size={16} />, met: <Icon name="round-star" size={17} />, missed: '×' };

/** Monday to Sunday, as stops on a line. */
export function WeekLine({ week: { dawns, day: today, stage } }: { week: Week }) {
  return (
    <ol className="week-line bare" aria-label="The Week">
      {DAYS.map((name, day) => {
        const dawn = dawns[day];
        const state = dawn && (dawn.fell ? 'fell' : dawn.met ? 'met' : 'missed');
        return (
          <li key={name} data-state={state} aria-current={!dawn && day === today && stage !== 'over' && 'step'}>
            <span aria-hidden="true">{state ? OUTCOMES[state] : name[0]}</span>
            <span className="unseen">{dawn ? `${name}: ${sayOutcome(dawn)}` : name}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Stores({ town }: { town: Town }) {
  const stores = [
    ['canned-fish', town.supplies, 'Supplies'],
    ['heavy-bullets', town.ammo, 'Ammo'],
    ['biohazard', town.infection, 'Infection'],
    ['flame', chaosToSpare(town), 'Chaos to spare'],
  ] as const;
  return (
    <p className="week-stores" role="status">
      {stores.map(([icon, amount, name]) => (
        <span key={name}>
          <Icon name={icon} size={24} />
          <b key={amount}>{amount}</b> <span className="caption">{name} </span>
        </span>
      ))}
    </p>
  );
}

export function WeekLink({ week }: { week: Week }) {
  return (
    <>
      <p>This link deals a friend the same Week. It holds none of your choices.</p>
      <LinkField path={weekAddress(week)} label="Link to this Week" />
    </>
  );
}

function About({ stored, onClose }: StageProps & { onClose(): void }) {
  const { week, marked, givenUp } = stored;
  const [sure, setSure] = useState(false);
  const hardships = week.tier === 0 ? [tierOf(week)] : TIERS.slice(1, week.tier + 1);
  return (
    <Dialog title="This Week" className="week-dialog" onClose={onClose}>
      <p>
        <b>{sayTier(week)}.</b> {hardships.map(({ hardship }) => hardship).join(' ')} {marked && <b>{MARKED}</b>}
      </p>
      <HowItGoes />
      <WeekLink week={week} />
      {week.stage !== 'over' && !givenUp && (
        <button
          type="button"
          className={sure ? 'button danger' : 'button'}
          onClick={() => (sure ? giveUp(stored) && go('week') : setSure(true))}
        >
          {sure ? 'Yes, end it for good, without a score' : 'Give up this Week'}
        </button>
      )}
    </Dialog>
  );
}

interface FrameProps extends StageProps {
  title: string;
  /** The town whose stores are shown. */
  town?: Town;
  children: ReactNode;
}

/** What every stage of a Week has around it. A new stage begins at its heading. */
export function Frame({ stored, title, town, children }: FrameProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [about, setAbout] = useState(false);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    document.documentElement.scrollTop = 0;
  }, []);
  return (
    <main className="week" data-stage={stored.week.stage}>
      <header className="week-head">
        <a className="button" href={href('week')}>
          Back
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <WeekLine week={stored.week} />
        {town && <Stores town={town} />}
        <button type="button" className="button" aria-haspopup="dialog" onClick={() => setAbout(true)}>
          This Week
        </button>
      </header>
      {children}
      {about && <About stored={stored} onClose={() => setAbout(false)} />}
    </main>
  );
}

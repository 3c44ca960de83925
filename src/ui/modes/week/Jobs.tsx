import { useRef, useState } from 'react';
import { dropJob, townAtDusk } from '../../../campaign/week/day';
import { titleOf } from '../../../campaign/week/errands/errand';
import { JOBS, jobRefusal, jobsIn, sayJob } from '../../../campaign/week/jobs';
import { tierOf } from '../../../campaign/week/tiers';
import type { Job, Town, Week } from '../../../campaign/week/week';
import { placeName, type UnitId } from '../../../engine/app';
import { choose } from '../../../store/weeks/choices';
import { Icon } from '../../kit/art/Icon';
import { CloseButton } from '../../kit/controls/Dialog';
import { gainText } from '../../kit/controls/words';
import type { StageProps } from './Frame';
import { nameOf } from './words';

/** A job of which the players have yet to say who, or where. */
export interface Placing {
  is: Job['is'];
  unit?: UnitId;
}

export type Site = Extract<Job, { place: string }>;

const KINDS: { is: Job['is']; icon: string; idle: string }[] = [
  { is: 'barricade', icon: 'claw-hammer', idle: 'Every track is fortified.' },
  { is: 'post', icon: 'watchtower', idle: 'Nobody is left to post.' },
  { is: 'douse', icon: 'fire-extinguisher', idle: 'There is no Chaos on the map.' },
  { is: 'heal', icon: 'first-aid-kit', idle: 'Nobody is wounded.' },
  { is: 'rerail', icon: 'steam-locomotive', idle: 'Both trains run.' },
  { is: 'arm', icon: 'pitchfork', idle: 'The Camp has no Refugees to arm.' },
];

const openJobs = (week: Week, { is, unit }: Placing) =>
  jobsIn(townAtDusk(week)).filter(
    (job) => job.is === is && (!unit || ('unit' in job && job.unit === unit)) && !jobRefusal(week, job),
  );

const asksWho = ({ is, unit }: Placing) => is === 'post' && !unit;

export const sitesFor = (week: Week, placing: Placing | null): Site[] =>
  placing && !asksWho(placing) ? openJobs(week, placing).filter((job) => 'place' in job) : [];

interface JobsProps extends StageProps {
  town: Town;
  placing: Placing | null;
  onPlacing(placing: Placing | null): void;
  onPlan(job: Job): void;
}

function optionsFor({ stored, town, onPlacing, onPlan }: JobsProps, placing: Placing) {
  const jobs = openJobs(stored.week, placing);
  if (asksWho(placing))
    return [...new Set(jobs.flatMap((job) => ('unit' in job ? job.unit : [])))].map((unit) => ({
      key: unit,
      label: nameOf({ is: unit, ...town.units[unit] }),
      take: () => onPlacing({ ...placing, unit }),
    }));
  return jobs.map((job) => ({
    key: JSON.stringify(job),
    label: 'place' in job ? placeName(job.place) : 'train' in job ? titleOf(job.train) : sayJob(job, town),
    take: () => onPlan(job),
  }));
}

export function Jobs(props: JobsProps) {
  const { stored, town, placing, onPlacing, onPlan } = props;
  const { week } = stored;
  const heading = useRef<HTMLHeadingElement>(null);
  const [refusal, setRefusal] = useState<{ says: string; step: number }>();
  const work = jobsIn(town);
  /** Each step replaces the button that led to it, so the keyboard goes on from the heading. */
  const step = (take: () => unknown) => () => {
    setRefusal(undefined);
    take();
    heading.current?.focus({ preventScroll: true });
  };
  const question = placing && (asksWho(placing) ? 'who?' : placing.is === 'rerail' ? 'which?' : 'where?');
  return (
    <section className="week-jobs">
      <h2 ref={heading} className="caption" tabIndex={-1} aria-live="polite">
        {placing
          ? `${JOBS[placing.is].title}: ${question}`
          : `Jobs before dusk: ${week.plan.jobs.length} of ${tierOf(week).jobs}`}
      </h2>
      {!placing && week.plan.jobs.length > 0 && (
        <ul className="week-planned bare" aria-label="Planned jobs">
          {week.plan.jobs.map((job, at) => (
            <li key={at}>
              <Icon name="check-mark" size={16} /> <span>{sayJob(job, town)}</span>
              <CloseButton
                label={`Take back: ${sayJob(job, town)}`}
                onClick={step(() => choose(stored, (now) => dropJob(now, at)))}
              />
            </li>
          ))}
        </ul>
      )}
      {placing && (
        <div className="week-options">
          <button type="button" className="button danger" onClick={step(() => onPlacing(null))}>
            Cancel
          </button>
          {optionsFor(props, placing).map(({ key, label, take }) => (
            <button key={key} type="button" className="button" onClick={step(take)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {!placing && week.plan.jobs.length < tierOf(week).jobs && (
        <div className="week-job-list">
          {KINDS.map(({ is, icon, idle }) => {
            const { title, cost } = JOBS[is];
            const open = openJobs(week, { is });
            const [first] = open;
            const wanted = work.find((job) => job.is === is);
            const take = () => first && (open.length > 1 ? onPlacing({ is }) : onPlan(first));
            const refuse = () => setRefusal({ says: (wanted && jobRefusal(week, wanted)) ?? idle, step: stored.step });
            return (
              <button
                key={is}
                type="button"
                className={first ? 'button' : 'button refused'}
                aria-disabled={!first}
                onClick={first ? step(take) : refuse}
              >
                <Icon name={icon} size={26} />
                <span>
                  {title} <small>{cost > 0 ? gainText({ resource: 'supplies', amount: -cost }) : 'Free'}</small>
                </span>
              </button>
            );
          })}
        </div>
      )}
      <p className="week-aside" role="status">
        {refusal?.step === stored.step && refusal.says}
      </p>
    </section>
  );
}

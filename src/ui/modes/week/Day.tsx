import { useMemo, useState } from 'react';
import { addJob, chooseErrand, townAtDusk } from '../../../campaign/week/day';
import { tierOf } from '../../../campaign/week/tiers';
import { errandOf, tonightsGame } from '../../../campaign/week/tonight';
import { DAYS, type Job } from '../../../campaign/week/week';
import { count, viewOf } from '../../../engine/app';
import { clearOrders } from '../../../store/orders';
import { beginNight, choose } from '../../../store/weeks/choices';
import type { StoredWeek } from '../../../store/weeks/stored';
import { BigButton } from '../../kit/controls/BigButton';
import { go } from '../../kit/navigation';
import { DayBoard } from './DayBoard';
import { ErrandCard } from './ErrandCard';
import { Frame, type StageProps } from './Frame';
import { Jobs, type Placing, sitesFor } from './Jobs';
import { Rumors } from './Rumors';
import { Sunday } from './Sunday';
import { Team } from './Team';
import './day.css';

export function playTonight(stored: StoredWeek) {
  clearOrders();
  if (beginNight(stored)) go('game');
}

export function Day({ stored }: StageProps) {
  const { week } = stored;
  const [placing, setPlacing] = useState<Placing | null>(null);
  const town = useMemo(() => townAtDusk(week), [week]);
  const views = useMemo(() => week.errands.map((_, at) => viewOf(tonightsGame(chooseErrand(week, at)))), [week]);
  const view = views[week.plan.errand];
  const jobsLeft = tierOf(week).jobs - week.plan.jobs.length;
  function plan(job: Job) {
    setPlacing(null);
    choose(stored, (now) => addJob(now, job));
  }
  return (
    <Frame stored={stored} title={DAYS[week.day] ?? ''} town={town}>
      <div className="week-day">
        <fieldset className="week-errands">
          <legend className="caption">Tonight’s errand: choose one</legend>
          {week.errands.map((errand, at) => (
            <ErrandCard
              key={errand.kind}
              {...{ errand, week, view: views[at] }}
              chosen={at === week.plan.errand}
              onChoose={() => choose(stored, (now) => chooseErrand(now, at))}
            />
          ))}
        </fieldset>
        {view && <DayBoard view={view} title={errandOf(week).title} sites={sitesFor(week, placing)} onSite={plan} />}
        <div className="week-town">
          <Team stored={stored} town={town} />
          <Rumors stored={stored} town={town} />
          <Jobs stored={stored} town={town} placing={placing} onPlacing={setPlacing} onPlan={plan} />
        </div>
        <Sunday week={week} />
        <BigButton
          label="Nightfall"
          note={`${errandOf(week).title}${jobsLeft > 0 ? ` · ${count(jobsLeft, 'job')} unused` : ''}`}
          className="week-go"
          onClick={() => playTonight(stored)}
        />
      </div>
    </Frame>
  );
}

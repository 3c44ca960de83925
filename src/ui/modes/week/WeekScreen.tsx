import type { ComponentType } from 'react';
import type { Week } from '../../../campaign/week/week';
import { readWeekLink } from '../../../store/weeks/link';
import { useWeeks } from '../../../store/weeks/stored';
import type { ScreenProps } from '../../kit/navigation';
import { DawnReport } from './DawnReport';
import { Day } from './Day';
import { Draft } from './Draft';
import type { StageProps } from './Frame';
import { Home } from './Home';
import { LastPage } from './LastPage';
import { Tonight } from './Tonight';
import './week.css';

const STAGES: Record<Week['stage'], ComponentType<StageProps>> = {
  draft: Draft,
  day: Day,
  night: Tonight,
  dawn: DawnReport,
  over: LastPage,
};

/** `#/week` is the home. After it comes a stored Week's id, or the fields of a link. */
export default function WeekScreen({ rest }: ScreenProps) {
  const stored = useWeeks(({ weeks }) => weeks.find(({ id }) => id === rest));
  if (stored && !stored.givenUp) {
    const Stage = STAGES[stored.week.stage];
    return <Stage key={`${stored.id} ${stored.week.day}`} stored={stored} />;
  }
  if (stored) return <Home problem="That Week was given up." />;
  if (!rest) return <Home />;
  if (!rest.includes('='))
    return <Home problem="That Week is not stored in this browser. To share one, copy the link under “This Week”." />;
  const link = readWeekLink(rest);
  return link.ok ? <Home linked={link.deal} /> : <Home problem={`This link deals no Week. ${link.problem}`} />;
}

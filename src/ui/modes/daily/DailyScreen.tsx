import { isDate } from '../../../campaign/daily/daily';
import { count } from '../../../engine/app';
import { loadFirstTries, streakOf } from '../../../store/daily';
import { Page } from '../../kit/controls/Page';
import type { ScreenProps } from '../../kit/navigation';
import { useStored } from '../common/useStored';
import { longDay } from '../common/words';
import { DailyBriefing } from './DailyBriefing';
import { Fortnight } from './Fortnight';
import { useToday } from './useToday';
import '../nights/campaign.css';
import './daily.css';

function problemWith(day: string, today: string) {
  if (!isDate(day)) return 'This link names no date, so it may have been cut short.';
  return day > today ? `The Night of ${longDay(day)} has not come yet.` : undefined;
}

/** `rest` is a date, or empty for today. */
export default function DailyScreen({ rest }: ScreenProps) {
  const today = useToday();
  const tries = useStored(loadFirstTries) ?? new Map();
  const problem = rest && problemWith(rest, today);
  const day = (!problem && rest) || today;
  return (
    <Page title="Daily Night" className="daily">
      <p className="campaign-total">
        Streak: <b>{count(streakOf(tries, today), 'day')}</b>
      </p>
      {problem && (
        <p role="alert" className="sheet">
          {problem} Here is today’s Night.
        </p>
      )}
      <Fortnight today={today} chosen={day} tries={tries} />
      <DailyBriefing key={day} day={day} today={today} tries={tries} />
    </Page>
  );
}

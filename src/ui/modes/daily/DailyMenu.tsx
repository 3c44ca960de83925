import { nightOn } from '../../../campaign/daily/daily';
import { YEAR } from '../../../campaign/daily/year';
import { must } from '../../../engine/app';
import { dailyAddress, dailyNightMode } from '../../../store/modes/daily-night';
import { originIn } from '../../../store/modes/mode';
import type { Session } from '../../../store/session';
import { href } from '../../kit/navigation';
import { BriefingButton } from '../common/BriefingButton';

export default function DailyMenu({ session }: { session: Session }) {
  const { day, title } = must(originIn(dailyNightMode, session.origin), 'a daily Night');
  return (
    <>
      <BriefingButton title={title} story={nightOn(YEAR, day).briefing} />
      <a className="button" href={href(dailyAddress(day))}>
        Daily Night
      </a>
    </>
  );
}

import { nightOf } from '../../../store/modes/night';
import type { Session } from '../../../store/session';
import { href } from '../../kit/navigation';
import { BriefingButton } from '../common/BriefingButton';

export default function NightMenu({ session }: { session: Session }) {
  const night = nightOf(session.origin);
  return (
    <>
      <BriefingButton title={night?.title} story={night?.briefing} />
      <a className="button" href={href('nights')}>
        All Nights
      </a>
    </>
  );
}

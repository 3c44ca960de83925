import { originIn } from '../../../store/modes/mode';
import { weekMode } from '../../../store/modes/week';
import type { Session } from '../../../store/session';
import { href } from '../../kit/navigation';
import { BriefingButton } from '../common/BriefingButton';

export default function NightMenu({ session }: { session: Session }) {
  const origin = originIn(weekMode, session.origin);
  return (
    <>
      <BriefingButton title={origin?.title} story={origin?.briefing} />
      <a className="button" href={href(`week/${origin?.week}`)}>
        The Week
      </a>
    </>
  );
}

import { originIn } from '../../../../store/modes/mode';
import { ownNightMode } from '../../../../store/modes/own-night';
import type { Session } from '../../../../store/session';
import { BriefingButton } from '../../common/BriefingButton';

export default function OwnNightMenu({ session }: { session: Session }) {
  const own = originIn(ownNightMode, session.origin);
  return <BriefingButton title={own?.title} story={own?.night.briefing} />;
}

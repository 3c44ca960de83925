import { nightOf } from '../../../store/modes/night';
import { forgetTips } from '../../../store/progress';
import type { Session } from '../../../store/session';
import { useSettings } from '../../../store/settings';
import { href } from '../../kit/navigation';
import { BriefingButton } from '../common/BriefingButton';
import { useTutorial } from './useTutorial';

function TutorialButton() {
  const on = useSettings(({ tutorial }) => tutorial);
  function toggle() {
    if (!on) forgetTips();
    useSettings.setState({ tutorial: !on });
  }
  return (
    <button type="button" className="button" onClick={toggle}>
      {on ? 'Tutorial off' : 'Tutorial on'}
    </button>
  );
}

export default function NightMenu({ session }: { session: Session }) {
  const night = nightOf(session.origin);
  const tutorial = useTutorial();
  return (
    <>
      <BriefingButton title={night?.title} story={night?.briefing} />
      {tutorial && <TutorialButton />}
      <a className="button" href={href('nights')}>
        All Nights
      </a>
    </>
  );
}

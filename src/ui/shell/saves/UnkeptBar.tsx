import { useUnkept } from '../../../store/kept';
import { Icon } from '../../kit/art/Icon';
import { CloseButton } from '../../kit/controls/Dialog';
import { href } from '../../kit/navigation';
import { useCloseOnLeaving } from './Bars';

const close = () => useUnkept.setState({ news: false });

/** For all that is kept beside the games. */
export default function UnkeptBar() {
  useCloseOnLeaving(close);
  return (
    <aside className="notice-bar" aria-label="Saving progress">
      <Icon name="hazard-sign" size={28} />
      <p role="alert">
        <b>Storage is full or blocked.</b> New stars, progress and settings are lost when this tab closes, unless you
        back them up.
      </p>
      <a className="button" href={href('saves')} onClick={close}>
        Back up
      </a>
      <CloseButton label="Dismiss" onClick={close} />
    </aside>
  );
}

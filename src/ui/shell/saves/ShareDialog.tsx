import { useEffect, useState } from 'react';
import type { Link } from '../../../store/modes/mode';
import { linkTo } from '../../../store/modes/start';
import type { Session } from '../../../store/session';
import { Dialog } from '../../kit/controls/Dialog';
import { LinkField } from '../../modes/common/ShareLink';
import { SendGame } from './SendGame';

function FromTheStart({ session }: { session: Session }) {
  const [link, setLink] = useState<Link>();
  useEffect(() => void linkTo(session).then(setLink), [session]);
  if (!link) return null;
  if ('problem' in link) return <p>{link.problem}</p>;
  return (
    <>
      <p>
        {link.sameCards
          ? 'Whoever opens this link starts with the same Heroes, the same cards and the same dice.'
          : 'Whoever opens this link gets a try of their own at this Night, with other cards and dice.'}{' '}
        It holds none of your moves.
      </p>
      <LinkField path={link.address} label="Link to this setup" />
    </>
  );
}

export function ShareDialog({ session, onClose }: { session: Session; onClose(): void }) {
  return (
    <Dialog title="Share" onClose={onClose}>
      <h3>Send this game</h3>
      <SendGame session={session} />
      <h3>From the start</h3>
      <FromTheStart session={session} />
    </Dialog>
  );
}

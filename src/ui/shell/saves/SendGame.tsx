import { useEffect, useState } from 'react';
import { sentAddress } from '../../../store/links/sent-game';
import { titleOf } from '../../../store/saves/title';
import type { Session } from '../../../store/session';
import { exportGame } from '../../modes/common/download';
import { LinkField } from '../../modes/common/ShareLink';
import { namedSave } from './named-save';

export function SendGame({ session }: { session: Session }) {
  const [link, setLink] = useState<Awaited<ReturnType<typeof sentAddress>>>();
  useEffect(() => void namedSave(session).then(sentAddress).then(setLink), [session]);
  if (!link) return <p>Packing your moves…</p>;
  if ('address' in link)
    return (
      <>
        <p>
          This link holds your moves so far. Go on with it on another device, or take turns with a friend: a link that
          comes back carries this game on.
        </p>
        <LinkField path={link.address} label="Link to this game" />
      </>
    );
  return (
    <>
      <p className="wraps">
        {link.problem} {link.exports && 'Export it as a file, and import that on the other device.'}
      </p>
      {link.exports && (
        <button
          type="button"
          className="button"
          onClick={() => namedSave(session).then((save) => exportGame(save, titleOf(save)))}
        >
          Export
        </button>
      )}
    </>
  );
}

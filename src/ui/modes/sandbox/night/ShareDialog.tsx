import { useEffect, useState } from 'react';
import type { Draft } from '../../../../store/sandbox/draft';
import { nightLinkOf } from '../../../../store/sandbox/night-link';
import { Dialog } from '../../../kit/controls/Dialog';
import { LinkField } from '../../common/ShareLink';
import '../../common/saves.css';

export function ShareDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const [packed, setPacked] = useState<Awaited<ReturnType<typeof nightLinkOf>>>();
  useEffect(() => void nightLinkOf(draft).then(setPacked), [draft]);
  return (
    <Dialog title="Share this Night" className="night-dialog" onClose={onClose}>
      <p>The link holds the whole Night as it is now. Whoever opens it can play it, or edit a copy.</p>
      {packed &&
        ('link' in packed ? (
          <LinkField path={`own-night/${packed.link}`} label="Link to this Night" />
        ) : (
          <p role="alert">{packed.problem}</p>
        ))}
    </Dialog>
  );
}

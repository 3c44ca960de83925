import { useState } from 'react';
import type { Setup } from '../../../engine/app';
import { sharedAddress } from '../../../store/saves/link';
import { href } from '../../kit/navigation';

/** Without the query, which holds only what a tracker added to the link that led here. */
export const fullLink = (path: string) => location.origin + location.pathname + href(path);

export function LinkField({ path, label }: { path: string; label: string }) {
  const [copied, setCopied] = useState(false);
  const link = fullLink(path);
  return (
    <div className="field-row">
      <input className="field" readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
      {/* Over plain http there is no clipboard, and the field is copied by hand. */}
      {navigator.clipboard && (
        <button
          type="button"
          className="button"
          onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}
        >
          {copied ? 'Copied' : 'Copy link'}
        </button>
      )}
    </div>
  );
}

export function ShareLink({ setup }: { setup: Required<Setup> }) {
  return <LinkField path={sharedAddress(setup)} label="Link to this setup" />;
}

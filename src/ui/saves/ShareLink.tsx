import { useState } from 'react';
import type { Setup } from '../../engine/app';
import { linkOf } from '../../store/saves/link';
import { href } from '../navigation';

export function ShareLink({ setup }: { setup: Required<Setup> }) {
  const [copied, setCopied] = useState(false);
  const link = new URL(href(`shared/${linkOf(setup)}`), location.href).href;
  return (
    <div className="field-row">
      <input
        className="field"
        readOnly
        aria-label="Link to this setup"
        value={link}
        onFocus={({ target }) => target.select()}
      />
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

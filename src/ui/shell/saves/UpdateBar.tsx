import { useState } from 'react';
import { update, useUpdates } from '../../../store/updates';
import { CloseButton } from '../../kit/controls/Dialog';
import '../../modes/common/saves.css';

export default function UpdateBar({ waiting }: { waiting: ServiceWorker }) {
  const [refused, setRefused] = useState(false);
  return (
    <aside className="notice-bar" aria-label="New version">
      <p role="status">
        <b>A new version is ready.</b>{' '}
        {refused
          ? 'A game in this tab is not saved, and updating would lose it. Export it, then close the tab.'
          : 'A saved game goes on where it is.'}
      </p>
      <button type="button" className="button primary" onClick={async () => setRefused(!(await update(waiting)))}>
        Update
      </button>
      <CloseButton label="Later" onClick={() => useUpdates.setState({ waiting: null })} />
    </aside>
  );
}

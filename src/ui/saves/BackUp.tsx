import { useState } from 'react';
import { Dialog } from '../controls/Dialog';
import { download } from './download';
import { plurals } from './words';

interface Backup {
  name: string;
  text: string;
  missing: string[];
  /** The same as a file, where the device has a share sheet that takes it. */
  files?: File[];
}

async function makeBackup(): Promise<Backup> {
  const { text, missing } = await (await import('../../store/saves/backup')).writeBackup();
  const name = `rumors-and-rails-backup-${new Date().toISOString().slice(0, 10)}`;
  // Chrome shares plain text, but no JSON.
  const files = [new File([text], `${name}.txt`, { type: 'text/plain' })];
  return { name, text, missing, files: navigator.canShare?.({ files }) ? files : undefined };
}

/** The share sheet must open straight from a tap, so the file is made first and then offered. */
export function BackUp() {
  const [backup, setBackup] = useState<Backup>();
  const [busy, setBusy] = useState(false);
  const close = () => setBackup(undefined);

  function save({ name, text }: Backup) {
    download(name, text);
    close();
  }
  function share(made: Backup) {
    navigator.share({ files: made.files }).then(close, (error) => {
      // Neither a sheet that was closed nor one that is open already calls for a download.
      if (!['AbortError', 'InvalidStateError'].includes(error.name)) save(made);
    });
  }
  async function start() {
    if (busy) return;
    setBusy(true);
    const made = await makeBackup().finally(() => setBusy(false));
    if (made.files || made.missing.length > 0) setBackup(made);
    else save(made);
  }

  return (
    <>
      <button type="button" className="button" aria-busy={busy} onClick={start}>
        Back up everything
      </button>
      {backup && (
        <Dialog title="Your backup" onClose={close}>
          <p>Keep this file outside the browser. Import, under Saved games, adds it to what any device has.</p>
          {backup.missing.length > 0 && (
            <p role="alert">The browser blocks storage, so it lacks your {plurals(backup.missing)}.</p>
          )}
          <div className="answers">
            <button type="button" className="button" onClick={() => save(backup)}>
              Download
            </button>
            {backup.files && (
              <button type="button" className="button primary" onClick={() => share(backup)}>
                Share
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

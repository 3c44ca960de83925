import { useState } from 'react';
import { Dialog } from '../../kit/controls/Dialog';
import { download } from '../../modes/common/download';
import { plurals } from '../../modes/common/words';
import { Progress } from './Progress';

interface Backup {
  name: string;
  file: Blob;
  missing: string[];
  /** The same as a file, where the device has a share sheet that takes it. */
  files?: File[];
}

async function makeBackup(onProgress: (share: number) => void): Promise<Backup> {
  const { file, missing } = await (await import('../../../store/saves/backup')).writeBackup(onProgress);
  const name = `rumors-and-rails-backup-${new Date().toISOString().slice(0, 10)}`;
  // Chrome shares plain text, but no JSON.
  const files = [new File([file], `${name}.txt`, { type: 'text/plain' })];
  return { name, file, missing, files: navigator.canShare?.({ files }) ? files : undefined };
}

/** The share sheet must open straight from a tap, so the file is made first and then offered. */
export function BackUp() {
  const [backup, setBackup] = useState<Backup>();
  const [progress, setProgress] = useState<number>();
  const busy = progress !== undefined;
  const close = () => setBackup(undefined);

  function save({ name, file }: Backup) {
    download(name, file);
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
    setProgress(0);
    const made = await makeBackup(setProgress).finally(() => setProgress(undefined));
    if (made.files || made.missing.length > 0) setBackup(made);
    else save(made);
  }

  return (
    <>
      <button type="button" className="button shows-progress" aria-busy={busy} onClick={start}>
        Back up everything
        {busy && <Progress label="Backing up" share={progress} />}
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

import { type FormEvent, useState } from 'react';
import { count, levelTitle } from '../../../engine/app';
import type { Shelved } from '../../../store/sandbox/positions';
import { deletePosition, openPosition, renamePosition, useSandbox } from '../../../store/sandbox/sandbox';
import { MAX_TITLE, writePosition } from '../../../store/sandbox/scenario-file';
import { changedOf, readKept } from '../../../store/sandbox/stored';
import { Dialog } from '../../kit/controls/Dialog';
import { download } from '../common/download';
import { dateAndTime } from '../common/words';
import { NewPosition } from './NewPosition';

const focus = (field: HTMLInputElement | null) => field?.focus();

function Rename({ title, onDone }: { title: string; onDone(title: string): void }) {
  const [typed, setTyped] = useState(title);
  function submit(event: FormEvent) {
    event.preventDefault();
    onDone(typed.trim() || title);
  }
  return (
    <form onSubmit={submit}>
      <input
        ref={focus}
        className="field"
        dir="auto"
        aria-label="Name of the position"
        maxLength={MAX_TITLE}
        value={typed}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit" className="button primary">
        Rename
      </button>
    </form>
  );
}

function Row({ position, onDone }: { position: Shelved; onDone(): void }) {
  const { key, text, given } = position;
  const isOpen = useSandbox((sandbox) => sandbox.key === key);
  const [renaming, setRenaming] = useState(false);
  const [doomed, setDoomed] = useState<Shelved>();
  const kept = readKept(given);
  const title = 'draft' in kept ? kept.draft.title || 'Untitled' : 'A position that cannot be opened';
  const about =
    'draft' in kept
      ? [
          isOpen && 'Open now',
          levelTitle(kept.draft.setup.level),
          kept.play?.moves && `${count(kept.play.moves, 'move')} played`,
          dateAndTime(changedOf(given)),
        ]
      : [kept.problem];
  function open() {
    if (!isOpen) openPosition(key);
    onDone();
  }
  function rename(typed: string) {
    renamePosition(key, typed);
    setRenaming(false);
  }
  function remove(asked: Shelved) {
    setDoomed(undefined);
    deletePosition(asked);
  }
  return (
    <li aria-current={isOpen}>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      <p>{about.filter(Boolean).join(' · ')}</p>
      {renaming ? (
        <Rename title={title} onDone={rename} />
      ) : (
        <div>
          {'draft' in kept && (
            <>
              <button type="button" className="button primary" onClick={open}>
                Open
              </button>
              <button type="button" className="button" onClick={() => setRenaming(true)}>
                Rename
              </button>
            </>
          )}
          <button
            type="button"
            className="button"
            onClick={() => download(title, 'draft' in kept ? writePosition(kept.draft) : text)}
          >
            Export
          </button>
          <button type="button" className="button" onClick={() => setDoomed(position)}>
            Delete
          </button>
        </div>
      )}
      {doomed && (
        <Dialog title="Delete this position?" className="sandbox-positions" onClose={() => setDoomed(undefined)}>
          <p>
            <b>
              <bdi>{title}</bdi>
            </b>{' '}
            and the moves played from it will be gone for good.
          </p>
          <div className="sandbox-group">
            <button type="button" className="button" onClick={() => setDoomed(undefined)}>
              Keep it
            </button>
            <button type="button" className="button danger" onClick={() => remove(doomed)}>
              Delete for good
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

/** Every position that is kept, and the ways to add one. */
export function Positions({ onClose }: { onClose(): void }) {
  const positions = useSandbox((sandbox) => sandbox.positions);
  const refusal = useSandbox(({ notice }) => notice?.refused && notice);
  return (
    <Dialog title="Positions" className="sandbox-positions" onClose={onClose}>
      <NewPosition onDone={onClose} />
      {refusal && (
        <p role="alert">
          <b>{refusal.title}.</b> {refusal.lines.join(' ')}
        </p>
      )}
      {positions.length === 0 && <p>None yet. A position is kept here from its first change on.</p>}
      <ul className="bare">
        {positions.map((position) => (
          <Row key={position.key} position={position} onDone={onClose} />
        ))}
      </ul>
    </Dialog>
  );
}

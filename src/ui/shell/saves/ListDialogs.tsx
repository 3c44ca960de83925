import { type FormEvent, useEffect, useRef, useState } from 'react';
import { deleteGame, type Listed, renameGame } from '../../../store/saves/library';
import { listedTitle } from '../../../store/saves/title';
import { MAX_NAME } from '../../../store/saves/write';
import { Dialog } from '../../kit/controls/Dialog';

interface ListDialogProps {
  game: Listed;
  onDone(problem?: string): void;
}

const REFUSED = 'The browser’s storage refused the change.';

export function RenameDialog({ game, onDone }: ListDialogProps) {
  const [name, setName] = useState(game.ok ? listedTitle(game.summary) : '');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  function rename(event: FormEvent) {
    event.preventDefault();
    renameGame(game, name.trim()).then(
      (renamed) => onDone(renamed ? undefined : 'That game has been deleted in another tab.'),
      () => onDone(REFUSED),
    );
  }
  return (
    <Dialog title="Rename" onClose={() => onDone()}>
      <form className="field-row" onSubmit={rename}>
        <input
          ref={field}
          className="field"
          dir="auto"
          aria-label="Name of the game"
          maxLength={MAX_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <button type="submit" className="button primary">
          Rename
        </button>
      </form>
    </Dialog>
  );
}

export function DeleteDialog({ game, onDone }: ListDialogProps) {
  const remove = () =>
    deleteGame(game).then(
      (deleted) =>
        onDone(deleted ? undefined : 'That game has just been played in another tab, so it was not deleted.'),
      () => onDone(REFUSED),
    );
  return (
    <Dialog title="Delete this game?" onClose={() => onDone()}>
      <p className="wraps">
        <b>
          <bdi>{game.ok ? listedTitle(game.summary) : 'The game that cannot be opened'}</bdi>
        </b>{' '}
        {game.ok && `(round ${game.summary.round}) `}
        will be gone for good, unless you have exported it. The record stays as it is.
      </p>
      <div className="answers">
        <button type="button" className="button" onClick={() => onDone()}>
          Keep it
        </button>
        <button type="button" className="button danger" onClick={remove}>
          Delete for good
        </button>
      </div>
    </Dialog>
  );
}

import { renamePosition, useSandbox } from '../../../store/sandbox/sandbox';
import { MAX_TITLE } from '../../../store/sandbox/scenario-file';

export function TitleField() {
  const { key, draft } = useSandbox();
  return (
    <input
      className="field wide"
      dir="auto"
      aria-label="Title"
      maxLength={MAX_TITLE}
      value={draft.title}
      onChange={({ target }) => renamePosition(key, target.value)}
    />
  );
}

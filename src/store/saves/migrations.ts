import { origins } from './migrations/origins';
import { typedNotes } from './migrations/typed-notes';

type File = Record<string, unknown>;

/**
 * The step at index n turns a file of version n + 1 into one of the next version. Add one, raise `VERSION` and keep a
 * file of the new version in tests/fixtures whenever the stored shape changes or an id is renamed.
 */
export const MIGRATIONS: ((file: File) => File)[] = [typedNotes, origins];

export const migrated = (file: File, version: number): File =>
  MIGRATIONS.slice(version - 1).reduce((older, step) => step(older), file);

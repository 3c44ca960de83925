import { modeOf } from '../modes/all-modes';
import type { Session } from '../session';
import { withStart } from './plain-title';
import { MAX_NAME, type Save } from './write';

/** A game without a name goes by its mode's title. */
export function listedTitle({ name, origin, began }: Pick<Session, 'origin' | 'began'> & { name: string }): string {
  const mode = modeOf(origin);
  return name || (mode.dated ? withStart(mode.title(origin), began) : mode.title(origin));
}

export const titleOf = ({ name, session }: Pick<Save, 'name' | 'session'>) => listedTitle({ ...session, name });

export function withRemark(name: string, remark: string): string {
  const end = ` (${remark})`;
  return name.endsWith(end) ? name : name.slice(0, MAX_NAME - end.length) + end;
}

export const copyTitle = (save: Save) => withRemark(titleOf(save), 'copy');

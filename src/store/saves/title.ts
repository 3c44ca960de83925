import { modeOf } from '../modes/all-modes';
import type { Session } from '../session';
import { MAX_NAME, type Save } from './write';

const START = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit', second: '2-digit' } as const;

/** A game without a name goes by its mode's title. */
export function listedTitle({ name, origin, began }: Pick<Session, 'origin' | 'began'> & { name: string }): string {
  const mode = modeOf(origin);
  return name || mode.title(origin) + (mode.dated ? ` · ${new Date(began).toLocaleString(undefined, START)}` : '');
}

export const titleOf = ({ name, session }: Pick<Save, 'name' | 'session'>) => listedTitle({ ...session, name });

export function withRemark(name: string, remark: string): string {
  const end = ` (${remark})`;
  return name.endsWith(end) ? name : name.slice(0, MAX_NAME - end.length) + end;
}

export const copyTitle = (save: Save) => withRemark(titleOf(save), 'copy');

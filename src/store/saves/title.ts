import { levelName } from '../../engine/app';
import type { Session } from '../session';
import { dayOf } from './daily';
import type { Save } from './write';

export const MAX_NAME = 60;

const START = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit', second: '2-digit' } as const;

type Titled = Pick<Session, 'fromPosition' | 'setup' | 'began'> & { name: string; mission?: unknown };

/** A game without a name is told from the others by when it began. */
export function listedTitle({ name, fromPosition, setup, began, mission }: Titled): string {
  if (name) return name;
  const day = !fromPosition && dayOf(setup);
  if (day) return `Daily game ${day}`;
  const kind = mission ? 'Night' : fromPosition ? 'Sandbox game' : levelName(setup.level);
  return `${kind} · ${new Date(began).toLocaleString(undefined, START)}`;
}

export const titleOf = ({ name, session }: Pick<Save, 'name' | 'session'>) =>
  listedTitle({ ...session, name, mission: session.state.world.mission });

export function withRemark(name: string, remark: string): string {
  const end = ` (${remark})`;
  return name.endsWith(end) ? name : name.slice(0, MAX_NAME - end.length) + end;
}

export const copyTitle = (save: Save) => withRemark(titleOf(save), 'copy');

import { levelName } from '../../engine/app';
import type { Save } from './write';

const START = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit', second: '2-digit' } as const;

export const withStart = (title: string, began: number) =>
  `${title} · ${new Date(began).toLocaleString(undefined, START)}`;

/** For the notices of the first download, which must name a game even when the modes cannot be fetched. */
export const plainTitleOf = ({ name, session }: Save) =>
  name || withStart(levelName(session.setup.level), session.began);

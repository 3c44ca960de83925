import { levelTitle, type Setup } from '../../../engine/app';
import { capital } from '../../kit/controls/words';

export const levelAndLength = ({ level, length = 'standard' }: Setup) => `${levelTitle(level)} · ${capital(length)}`;

export const dateAndTime = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const longDay = (day: string) =>
  new Date(day).toLocaleDateString(undefined, { dateStyle: 'long', timeZone: 'UTC' });

export const plurals = (things: string[]) => things.map((thing) => `${thing}s`).join(', ');

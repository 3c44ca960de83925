import { LEVEL_NAMES } from '../../engine';
import { dayOf } from './daily';
import type { Save } from './write';

export const MAX_NAME = 60;

export function titleOf({ name, session: { fromPosition, setup } }: Pick<Save, 'name' | 'session'>): string {
  const day = dayOf(setup);
  return name || (fromPosition ? 'Sandbox game' : day ? `Daily game ${day}` : LEVEL_NAMES[setup.level]);
}

const COPY = ' (copy)';

export const copyTitle = (save: Save) => titleOf(save).slice(0, MAX_NAME - COPY.length) + COPY;

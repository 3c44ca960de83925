import { must } from '../../engine/app';
import type { Origin } from '../session';
import { dailyGameMode } from './daily-game';
import { dailyNightMode } from './daily-night';
import { fullMode } from './full';
import type { Mode } from './mode';
import { nightMode } from './night';
import { ownNightMode } from './own-night';
import { sandboxMode } from './sandbox';
import { weekMode } from './week';

/** In the order of the Record. */
export const MODES: Mode[] = [fullMode, nightMode, dailyNightMode, dailyGameMode, ownNightMode, sandboxMode, weekMode];

export const modeById = (id: string) => MODES.find((mode) => mode.id === id);

export const modeOf = ({ mode }: Origin): Mode => must(modeById(mode), `the mode ${mode}`);

export const titleFrom = (origin: Origin) => modeOf(origin).title(origin);

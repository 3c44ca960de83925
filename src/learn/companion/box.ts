import { type Length, type Level, lengthsOf, tooEarly } from '../../engine/app';

/** The game on the kitchen table. */
export interface Box {
  level: Level;
  length: Length;
  modules: string[];
}

/** Without what its level rules out. */
export const playable = ({ level, length, modules }: Box): Box => ({
  level,
  length: lengthsOf(level).includes(length) ? length : 'standard',
  modules: modules.filter((id) => !tooEarly(id, level)),
});

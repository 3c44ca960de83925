import type { Level } from '../../../engine/app';
import { roman } from './words';

/** For a plate or a seal: a level's numeral, or a word for the one that comes before the numerals. */
export const levelMark = (level: Level) => roman(level) || 'Basic';

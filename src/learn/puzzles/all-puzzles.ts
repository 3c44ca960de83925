import { readAll } from '../../engine/app';
import { readPuzzle } from './puzzle';

export const PUZZLES = readAll(import.meta.glob('./*.json', { eager: true, import: 'default' }), readPuzzle);

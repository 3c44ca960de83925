import { readAll } from '../../engine/app';
import { readNight } from './night';

export const NIGHTS = readAll(import.meta.glob('./*.json', { eager: true, import: 'default' }), readNight);

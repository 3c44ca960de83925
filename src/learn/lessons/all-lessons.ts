import { readAll } from '../../engine/app';
import { readLesson } from './lesson';

export const LESSONS = readAll(import.meta.glob('./*.json', { eager: true, import: 'default' }), readLesson);

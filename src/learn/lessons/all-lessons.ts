import { readAll } from '../files';
import { readLesson } from './lesson';

export const LESSONS = readAll(import.meta.glob('./*.json', { eager: true, import: 'default' }), readLesson);

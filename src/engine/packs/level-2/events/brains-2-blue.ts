import { brains } from '../effects/brains';

export const brains2BlueEvent = brains({ id: 'brains-2-blue', level: 1, act: 4 }, 2);

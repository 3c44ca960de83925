import { brains } from '../effects/brains';

export const brains2YellowEvent = brains({ id: 'brains-2-yellow', level: 3, act: 3 }, 2);

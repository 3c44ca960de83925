import { brains } from '../../level-1/effects/brains';

export const brains2YellowEvent = brains({ id: 'brains-2-yellow', act: 3 }, 2);

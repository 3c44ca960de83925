import { brains } from '../effects/brains';

export const brains3Event = brains({ id: 'brains-3', level: 2, act: 2 }, 3);

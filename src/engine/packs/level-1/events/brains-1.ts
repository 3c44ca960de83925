import { brains } from '../effects/brains';

export const brains1Event = brains({ id: 'brains-1', act: 3 }, 1);

import { brains } from '../../level-1/effects/brains';

export const brains3Event = brains({ id: 'brains-3', act: 2 }, 3);

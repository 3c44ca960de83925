import { brains } from '../../level-1/effects/brains';

export const brains4Event = brains({ id: 'brains-4', act: 2 }, 4);

import { brains } from '../effects/brains';

export const brains4Event = brains({ id: 'brains-4', level: 3, act: 2 }, 4);

import { brains } from '../effects/brains';

export const brains2BlueEvent = brains({ id: 'brains-2-blue', act: 4 }, 2);

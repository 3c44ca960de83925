import type { Pack } from '../../rules/pack';
import { bettyBolivar } from './betty-bolivar';
import { denialEvent } from './events/denial';
import { getMovingEvent } from './events/get-moving';
import { hushEvent } from './events/hush';
import { noTimeEvent } from './events/no-time';
import { preparedEvent } from './events/prepared';
import { standAloneEvent } from './events/stand-alone';

export const expansionTwo: Pack = {
  id: 'expansion-2',
  title: 'Expansion 2',
  chosenIn: 'modules',
  worksWith: ['level-1'],
  units: [bettyBolivar],
  events: [preparedEvent, denialEvent, getMovingEvent, standAloneEvent, hushEvent, noTimeEvent],
};

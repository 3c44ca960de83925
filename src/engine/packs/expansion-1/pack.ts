import type { Pack } from '../../rules/pack';
import { eagerEvent } from './events/eager';
import { finaleAllTracksBlueEvent } from './events/finale-all-tracks-blue';
import { panicEvent } from './events/panic';
import { layOutMounts, writeMount } from './in-positions';
import { coolHeadsStory } from './stories/cool-heads';
import { missingDaughterStory } from './stories/missing-daughter';
import { quarrelStory } from './stories/quarrel';
import { townPlannersStory } from './stories/town-planners';
import { bigWheelsCarter } from './units/big-wheels-carter';
import { chessClub } from './units/chess-club';
import { generalLee } from './units/general-lee';
import { mayHauser } from './units/may-hauser';

export const expansionOne: Pack = {
  id: 'expansion-1',
  title: 'Expansion 1',
  chosenIn: 'modules',
  worksWith: ['level-1'],
  units: [mayHauser, generalLee, bigWheelsCarter, chessClub],
  events: [panicEvent, eagerEvent, finaleAllTracksBlueEvent],
  stories: [missingDaughterStory, quarrelStory, coolHeadsStory, townPlannersStory],
  position: {
    unitKeys: (z) => ({ mount: z.string(), empty: z.boolean() }),
    layOut: layOutMounts,
    writeUnit: writeMount,
  },
};

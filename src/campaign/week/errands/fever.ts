import { distanceOf, placeName } from '../../../engine/app';
import { hasTrainOn } from '../town';
import type { ErrandKind } from './errand';

const STATION = 'suburbs-4';
const HIGH = 4;

export const fever: ErrandKind = {
  id: 'fever',
  title: 'The Fever Ward',
  brings: 'medicine',
  fits: (town) => town.infection >= HIGH && hasTrainOn(town, 'suburbs'),
  lay({ layout, dangerous }) {
    // The line has to be cleared first, and a fight for it raises Infection.
    layout.addZedBeyond('suburbs', distanceOf(STATION) - 1, { brute: dangerous });
    const where = placeName(STATION);
    return {
      // Not a low Infection at dawn, which an Outbreak would bring about by itself.
      aim: { is: 'avoid', mishap: 'outbreak' },
      rounds: 4,
      briefings: [
        `There are cots in the Hospital's corridors now. ${where} has serum in its cold room, and every fight makes the fever worse.`,
        `Three more fell ill at breakfast. The doctor wants what is left in the stores of ${where}, and wants fewer bites to dress.`,
        `The fever is doing the Zeds' work for them. Send the train to ${where}, and keep your people at arm's length from the dead.`,
      ],
    };
  },
};

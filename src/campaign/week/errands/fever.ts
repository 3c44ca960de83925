import { placeName } from '../../../engine/app';
import { hasTrainOn } from '../town';
import { distanceTo, type ErrandKind } from './errand';

const STATION = 'suburbs-4';
const HIGH = 4;

export const fever: ErrandKind = {
  id: 'fever',
  title: 'The Fever Ward',
  fits: (town) => town.infection >= HIGH && hasTrainOn(town, 'suburbs'),
  lay({ layout, town, dangerous }) {
    layout.addZedBeyond('suburbs', dangerous ? 3 : distanceTo(STATION) + 1);
    const where = placeName(STATION);
    return {
      aim: { is: 'stock', of: 'infection', most: Math.max(2, Math.floor(town.infection / 2)) },
      briefings: [
        `There are cots in the Hospital's corridors now. ${where} has serum in its cold room, and every fight makes the fever worse.`,
        `Three more fell ill at breakfast. The doctor wants what is left in the stores of ${where}, and wants fewer bites to dress.`,
        `The fever is doing the Zeds' work for them. Send the train to ${where}, and keep your people at arm's length from the dead.`,
      ],
    };
  },
};

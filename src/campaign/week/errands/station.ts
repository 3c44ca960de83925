import { must, placeName, STATIONS, trackOf } from '../../../engine/app';
import { firesOf, heroesOf } from '../town';
import type { Town } from '../week';
import { distanceTo, type ErrandKind, road, titleOf } from './errand';

const unburnt = (town: Town) => Object.keys(STATIONS).filter((space) => !firesOf(town).includes(space));

export const station: ErrandKind = {
  id: 'station',
  title: 'Keep the Lights On',
  fits: (town) => heroesOf(town).length > 0 && unburnt(town).length > 0,
  lay({ layout, town, menace }) {
    const space = layout.pick(unburnt(town));
    const keeper = layout.pick(heroesOf(town));
    layout.away[keeper.id] = space;
    const track = must(trackOf(space), 'the track of a Station');
    for (let zeds = 2 + menace; zeds > 0; zeds--) layout.addZedBeyond(track, distanceTo(space) + 1, { brute: true });
    const [name, where] = [titleOf(keeper.is), placeName(space)];
    return {
      aim: { is: 'hold', space, always: true },
      rounds: 5,
      briefings: [
        `The signal box at ${where} works the points for the whole line. ${name} has the first watch, and it must never stand empty.`,
        `A pilot will be looking for a light at ${where}, some time tonight. ${name} has lit it, and the Zeds on ${road(track)} have seen it.`,
        `If ${where} is lost for so much as an hour, the crews will not drive that way again. ${name} is out there alone.`,
      ],
    };
  },
};

import { distanceOf, must, placeName, STATIONS, trackOf } from '../../../engine/app';
import { firesOf, teamOf } from '../town';
import type { Town } from '../week';
import { type ErrandKind, road, titleOf } from './errand';

const unburnt = (town: Town) => Object.keys(STATIONS).filter((space) => !firesOf(town).includes(space));

export const station: ErrandKind = {
  id: 'station',
  title: 'Keep the Lights On',
  fits: () => true,
  lay({ layout, town, menace }) {
    const space = layout.pick(unburnt(town).length > 0 ? unburnt(town) : Object.keys(STATIONS));
    const militia = teamOf(town).filter(({ role }) => role === 'civilians');
    const keeper = layout.pick(militia.length > 0 ? militia : teamOf(town));
    layout.away[keeper.id] = space;
    const track = must(trackOf(space), 'the track of a Station');
    for (let zeds = 3 + menace; zeds > 0; zeds--) layout.addZedBeyond(track, distanceOf(space) + 1, { brute: true });
    const [name, where] = [titleOf(keeper.is), placeName(space)];
    return {
      aim: { is: 'hold', space, always: true },
      rounds: 5,
      card: `${track}-night-attack`,
      briefings: [
        `The signal box at ${where} works the points for the whole line. The first watch falls to ${name}, and it must never stand empty.`,
        `A pilot will be looking for a light at ${where}, some time tonight. It is in the care of ${name}, and the Zeds on ${road(track)} have seen it.`,
        `If ${where} is lost for so much as an hour, the crews will not drive that way again. Nobody is out there but ${name}.`,
      ],
    };
  },
};

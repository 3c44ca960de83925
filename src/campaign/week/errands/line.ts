import { list } from '../../../engine/app';
import { chaosToSpare, firesOf, GROUND } from '../town';
import type { ErrandKind } from './errand';

/** It asks for so many markers in the pool at least, or it would ask for no more than holding out does. */
const LEFT = 1;

export const line: ErrandKind = {
  id: 'line',
  title: 'Not One Step',
  fits: () => true,
  lay({ town, dangerous }) {
    const fires = firesOf(town);
    const whole = GROUND.filter(({ id, kind }) => ['village', 'named'].includes(kind) && !fires.includes(id));
    const where = list(
      whole
        .toSorted((a, b) => b.distance - a.distance)
        .slice(0, 2)
        .map(({ name }) => name),
    );
    return {
      aim: { is: 'chaos', most: fires.length + Math.min(dangerous ? 0 : 1, chaosToSpare(town) - LEFT) },
      briefings: [
        `The council has drawn a line on the map, and ${where} are inside it. Fires will come tonight, and must be put out again.`,
        `People are packing in ${where}. They will stay if the morning finds the county much as the evening left it.`,
      ],
    };
  },
};

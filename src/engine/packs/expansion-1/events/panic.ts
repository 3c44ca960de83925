import { distanceOf, trackOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { isBesideZeds } from '../../level-1/effects/danger';

const id = 'panic';

export const panicEvent: EventCard = {
  id,
  title: 'Panic',
  act: 1,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 2, outbreak: true, eat: 1, zeds: ['all'], actions: 2 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Whoever is next to Zeds may run toward town for free.',
  text: 'In this Action Phase a fighter or Refugees unit that is on or next to a space with Zeds pays no Action for a move that ends nearer Town Center on the same track, or in it. It may do so as often as it qualifies. A unit in Town Center gains nothing.',
  ruling: "Zeds on the unit's own space count too. Trains pay as usual.",
  phase: 'action',
  hooks: {
    freeMove(game, { unit, to }) {
      const track = trackOf(unit.at);
      const isHomeward = to === 'center' || (trackOf(to) === track && distanceOf(to) < distanceOf(unit.at));
      return track !== null && isHomeward && isBesideZeds(game, unit);
    },
  },
};

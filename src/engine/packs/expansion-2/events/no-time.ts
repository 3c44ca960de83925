import { tell } from '../../../kernel/report';
import type { EventCard } from '../../../rules/definitions';

const id = 'no-time';

export const noTimeEvent: EventCard = {
  id,
  title: 'No Time',
  act: 2,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 0, outbreak: true, eat: 2, zeds: ['fewest-zeds', 'fewest-zeds'], actions: 3 },
  summary: 'The track with the fewest Zeds moves twice. The players lose their own Actions.',
  text: 'As the Zeds Phase starts, find the track with the fewest Zeds (you break ties). It activates twice. As the Action Phase starts, every Player Action is spent for nothing. All other Actions can be used as usual.',
  phase: 'action',
  *atStart(game) {
    game.world.playerActions.fill(false);
    tell(game, id, 'There is no time: every Player Action is lost.');
  },
};

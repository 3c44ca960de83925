import type { EventCard } from '../../../rules/definitions';
import { clearZedHits } from '../effects/recovery';
import { zedOnEveryStart } from '../effects/zeds';

const id = 'zeds-on-every-track';

export const zedsOnEveryTrackEvent: EventCard = {
  id,
  title: 'Zeds On Every Track',
  act: 2,
  kind: 'special',
  numbers: { refugeeMoves: 2, outbreak: false, eat: 'die', zeds: ['all'], actions: 1 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed comes to every track. All Zeds lose their Hit markers.',
  text: 'As the Zeds Phase starts, a new Zed comes to every Start space. One that finds its space full goes to another Start space. Then every Zed of every kind loses its Hit markers; reduced ones stay reduced.',
  phase: 'zeds',
  *atStart(game) {
    yield* zedOnEveryStart(game, id);
    clearZedHits(game, id);
  },
};

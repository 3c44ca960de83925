import type { EventCard } from '../../core/definitions';
import { clearZedHits } from '../../units/zeds/recovery';
import { zedOnEveryStart } from '../effects/zeds';

const id = 'zeds-on-every-track';

export const zedsOnEveryTrackEvent: EventCard = {
  id,
  title: 'Zeds On Every Track',
  level: 1,
  act: 2,
  kind: 'special',
  refugeeMoves: 2,
  outbreak: false,
  eat: 'die',
  zeds: ['all'],
  actions: 1,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed on every track. All Zeds shed their Hits.',
  text: 'Put 1 new Zed on the Start space of every track in play (if one is full, its Zed goes to another Start space with room). Take every Hit marker off every Zed, Super-Zed and Spreader; this turns none of them back to its full side.',
  phase: 'zeds',
  *atStart(game) {
    yield* zedOnEveryStart(game, id);
    clearZedHits(game, id);
  },
};

import type { EventCard } from '../../../rules/definitions';
import { spawnZed } from '../../../rules/round/spawn';
import { drawStory } from '../../../rules/round/story';
import { clearZedHits } from '../../level-1/effects/recovery';

const id = 'zed-near-town';

export const zedNearTownEvent: EventCard = {
  id,
  title: 'Zed Near Town',
  act: 4,
  kind: 'special',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 'die', zeds: ['all'], actions: 3 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed appears 2 moves from Town Center. All Zeds lose their Hit markers.',
  text: 'As the Zeds Phase starts, draw a Story card. A new Zed comes to #1 of the Story track (if it is full, to the next space outward with room) and attacks any fighter there. The Story card then has its own effect. Last, every Zed of every kind loses its Hit markers; reduced ones stay reduced.',
  phase: 'zeds',
  *atStart(game) {
    yield* drawStory(game, 'A Zed near town', (track) => spawnZed(game, `${track}-1`, id));
    clearZedHits(game, id);
  },
};

import type { EventCard } from '../../core/definitions';
import { spawnZed } from '../../round/spawn';
import { drawStory } from '../../round/story';
import { clearZedHits } from '../../units/zeds/recovery';

const id = 'zed-near-town';

export const zedNearTownEvent: EventCard = {
  id,
  title: 'Zed Near Town',
  level: 2,
  act: 4,
  kind: 'special',
  refugeeMoves: 0,
  outbreak: false,
  eat: 'die',
  zeds: ['all'],
  actions: 3,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed on a #1 space. All Zeds shed their Hits.',
  text: 'Draw a Story card and put 1 new Zed on space #1 of the Story track (if it is full, on the next space outward with room); it attacks any Player unit there. Then resolve or keep the Story card as usual. Take every Hit marker off every Zed, Super-Zed and Spreader; this turns none of them back to its full side.',
  phase: 'zeds',
  *atStart(game) {
    yield* drawStory(game, 'A Zed near town', (track) => spawnZed(game, `${track}-1`, id));
    clearZedHits(game, id);
  },
};

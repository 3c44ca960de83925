import type { EventCard } from '../../core/definitions';
import type { Track } from '../../core/words';
import { activate } from '../../round/advance';
import { drawStory } from '../../round/story';

export const finaleStoryTrackEvent: EventCard = {
  id: 'finale-story-track',
  title: 'Final Story Track Push',
  level: 1,
  act: 4,
  kind: 'finale',
  refugeeMoves: 2,
  outbreak: true,
  eat: 1,
  zeds: ['story', 'story'],
  actions: 0,
  summary: 'The last card. The Story track moves twice: survive it to win.',
  text: 'Last card of the deck. Play the PRFN phase, Infection Phase, Eat Phase and Zeds Phase as usual. At the start of the Zeds Phase draw a Story card and resolve or keep it as usual; the Story track then activates twice, and no other track activates. If the game has not been lost when the Action Phase starts, the players win.',
  phase: 'zeds',
  *atStart(game) {
    const tracks: Track[] = [];
    yield* drawStory(game, 'The final push', function* (track) {
      tracks.push(track, track);
    });
    for (const track of tracks) yield* activate(game, track);
  },
};

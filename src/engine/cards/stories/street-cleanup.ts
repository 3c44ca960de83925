import { chaosSpaces } from '../../board/markers';
import type { StoryCard } from '../../core/definitions';
import { clearChaos } from '../effects/rewards';

const id = 'street-cleanup';

export const streetCleanupStory: StoryCard = {
  id,
  title: 'Street Cleanup',
  level: 4,
  track: 'fewest-zeds',
  timing: 'At any time, in any phase; costs no Action.',
  summary: 'Any time: remove up to 2 Chaos markers.',
  text: 'Return up to 2 Chaos markers of your choice from the board to their supply (from one space or two). Infection does not rise for this.',
  power: {
    when: 'any-time',
    check: (game) => chaosSpaces(game).length === 0 && 'There is no Chaos to clear.',
    *use(game) {
      for (const pass of [undefined, 'No more']) yield* clearChaos(game, { rule: id, pass });
    },
  },
};

import { chaosSpaces } from '../../../rules/board/markers';
import type { StoryCard } from '../../../rules/definitions';
import { against } from '../../level-1/effects/keep-cards';
import { clearChaos } from '../../level-1/effects/rewards';

const id = 'street-cleanup';

export const streetCleanupStory: StoryCard = {
  id,
  title: 'Street Cleanup',
  icon: 'broom',
  track: 'fewest-zeds',
  timing: 'At any time, for no Action.',
  summary: 'Any time: remove up to 2 Chaos markers.',
  text: 'Up to 2 Chaos markers of your choice go back to the pool, with no rise in Infection.',
  hooks: against(id, 'chaos', 2),
  power: {
    when: 'any-time',
    check: (game) => chaosSpaces(game).length === 0 && 'There is no Chaos to clear.',
    *use(game) {
      for (const pass of [undefined, 'No more']) yield* clearChaos(game, { rule: id, pass });
    },
  },
};

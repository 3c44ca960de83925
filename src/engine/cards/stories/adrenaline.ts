import type { StoryCard } from '../../core/definitions';
import { gainActions } from '../../core/resources';

const id = 'adrenaline';

export const adrenalineStory: StoryCard = {
  id,
  title: 'Adrenaline',
  level: 1,
  track: 'suburbs',
  timing: 'During the Action Phase; costs no Action.',
  summary: '2 more Actions.',
  text: 'Gain 2 more Event Actions for this Action Phase.',
  power: {
    *use(game) {
      gainActions(game, 2, id);
    },
  },
};

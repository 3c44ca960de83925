import type { StoryCard } from '../../../rules/definitions';
import { gainActions } from '../../../rules/resources';

const id = 'adrenaline';

export const adrenalineStory: StoryCard = {
  id,
  title: 'Adrenaline',
  icon: 'syringe',
  track: 'suburbs',
  timing: 'In the Action Phase, for no Action.',
  summary: '2 more Actions.',
  text: 'This Action Phase has 2 more Event Actions.',
  power: {
    *use(game) {
      gainActions(game, 2, id);
    },
  },
};

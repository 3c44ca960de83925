import type { StoryCard } from '../../core/definitions';
import { startLasting } from '../../core/uses';
import { gaining } from '../effects/rewards';

const id = 'improvised-ammo';

export const improvisedAmmoStory: StoryCard = {
  id,
  title: 'Improvised Ammo',
  level: 5,
  track: 'suburbs',
  timing: 'During the Action Phase; costs no Action.',
  summary: 'This round, trade 2 Supplies for 1 Ammo at will.',
  text: 'For the rest of this round you may trade 2 Supplies for 1 Ammo as often as you like, at no Action cost.',
  power: {
    *use(game) {
      startLasting(game, { kind: 'story', id, until: 'round' });
    },
  },
  lastingPower: { cost: { supplies: 2 }, use: gaining(id, { ammo: 1 }) },
};

import type { StoryCard } from '../../../rules/definitions';
import { startLasting } from '../../../rules/lasting';
import { gaining } from '../../level-1/effects/rewards';

const id = 'improvised-ammo';

export const improvisedAmmoStory: StoryCard = {
  id,
  title: 'Improvised Ammo',
  icon: 'shotgun-rounds',
  track: 'suburbs',
  timing: 'In the Action Phase, for no Action.',
  summary: 'This round, trade 2 Supplies for 1 Ammo at will.',
  text: 'Until the round ends, 2 Supplies buy 1 Ammo, as often as you like and for no Action.',
  power: {
    *use(game) {
      startLasting(game, { kind: 'story', id, until: 'round' });
    },
  },
  lastingPower: { cost: { supplies: 2 }, use: gaining(id, { ammo: 1 }) },
};

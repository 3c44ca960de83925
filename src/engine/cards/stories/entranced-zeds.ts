import { distanceOf, zedsOn } from '../../board/geography';
import { TRACK_NAMES } from '../../board/map';
import type { StoryCard } from '../../core/definitions';
import { DONE } from '../../core/done';
import { isUsed, markUsed, startLasting } from '../../core/uses';
import { offerCard } from '../effects/keep-cards';

const id = 'entranced-zeds';

export const entrancedZedsStory: StoryCard = {
  id,
  title: 'Entranced Zeds',
  icon: 'vortex',
  level: 5,
  track: 'tunnel',
  timing: 'In the Zeds Phase, when a track is about to activate.',
  summary: 'One track stands still for a Zeds Phase.',
  text: 'That track does not activate again in this phase: its Zeds stay put, and if it is empty it gets no new Zed.',
  hooks: {
    *activating(game, activation) {
      const { track, cancelled } = activation;
      if (game.world.phase !== 'zeds' || cancelled) return;
      const matters = zedsOn(game, track).some((zed) => distanceOf(zed.at) <= 3);
      const prompt = `The ${TRACK_NAMES[track]} track is about to activate. Play Entranced Zeds to stop it for this phase?`;
      yield* offerCard(game, id, { prompt, matters }, () => {
        activation.cancelled = true;
        markUsed(game, 'phase', `${id}:${track}`);
        startLasting(game, { kind: 'story', id, until: 'round' });
        return DONE;
      });
    },
  },
  lasting: {
    *activating(game, activation) {
      if (isUsed(game, 'phase', `${id}:${activation.track}`)) activation.cancelled = true;
    },
  },
};

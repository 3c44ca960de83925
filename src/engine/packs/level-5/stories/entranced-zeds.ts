import { TRACK_NAMES } from '../../../rules/board/map';
import type { StoryCard } from '../../../rules/definitions';
import { startLasting } from '../../../rules/lasting';
import type { Track } from '../../../rules/words';
import { offerCard } from '../../level-1/effects/keep-cards';

declare module '../../../rules/world' {
  interface PhaseNotes {
    entranced?: Partial<Record<Track, true>>;
  }
}

const id = 'entranced-zeds';

export const entrancedZedsStory: StoryCard = {
  id,
  title: 'Entranced Zeds',
  icon: 'vortex',
  track: 'tunnel',
  timing: 'In the Zeds Phase, when a track is about to activate.',
  summary: 'One track stands still for a Zeds Phase.',
  text: 'That track does not activate again in this phase: its Zeds stay put, and if it is empty it gets no new Zed.',
  hooks: {
    *activating(game, activation) {
      const { track, cancelled } = activation;
      if (game.world.phase !== 'zeds' || cancelled) return;
      const prompt = `The ${TRACK_NAMES[track]} track is about to activate. Play Entranced Zeds to stop it for this phase?`;
      yield* offerCard(game, id, { prompt }, function* () {
        activation.cancelled = true;
        game.world.thisPhase.entranced = { ...game.world.thisPhase.entranced, [track]: true };
        startLasting(game, { kind: 'story', id, until: 'round' });
      });
    },
  },
  lasting: {
    *activating(game, activation) {
      if (game.world.thisPhase.entranced?.[activation.track]) activation.cancelled = true;
    },
  },
};

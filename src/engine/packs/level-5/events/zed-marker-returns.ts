import { chooseId } from '../../../kernel/choose';
import { removeOne, unique } from '../../../kernel/lists';
import type { EventCard } from '../../../rules/definitions';
import { markZed, strongestOrdinaryZeds } from '../../level-1/effects/zeds';

const id = 'zed-marker-returns';

export const zedMarkerReturnsEvent: EventCard = {
  id,
  title: 'Zed Marker Returns',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['suburbs', 'highway', 'forest'], actions: 2 },
  pressure: { kinds: ['place', 'move'], at: 'after' },
  summary: 'The strongest Zed gains a power that an earlier Zed had.',
  text: 'As the Zeds Phase starts, pick a Tenacious, Toxic, Fast, Smart or Leader marker that has been in play and left it, if there is one. It goes on the ordinary Zed with the highest Strength (you break ties).',
  ruling: 'The Pestilent marker might be meant too. Here it does not return.',
  phase: 'zeds',
  *atStart(game) {
    const { spentMarkers } = game.world;
    const zeds = strongestOrdinaryZeds(game);
    if (zeds.length === 0) return;
    const marker = yield* chooseId(
      game,
      'marker',
      { rule: id, prompt: 'Which marker returns?' },
      unique(spentMarkers).filter((marker) => marker !== 'pestilent'),
    );
    if (!marker) return;
    removeOne(spentMarkers, marker);
    yield* markZed(game, zeds, marker, id);
  },
};

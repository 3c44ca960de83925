import { chooseId } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { removeOne, unique } from '../../core/lists';
import { markZed, strongestOrdinaryZeds } from '../effects/zeds';

const id = 'zed-marker-returns';

export const zedMarkerReturnsEvent: EventCard = {
  id,
  title: 'Zed Marker Returns',
  level: 5,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['suburbs', 'highway', 'forest'],
  actions: 2,
  pressure: { kinds: ['place', 'move'], at: 'after' },
  summary: 'A lost Zed marker returns to the strongest Zed.',
  text: 'The players pick 1 Zed upgrade marker (Tenacious, Toxic, Fast, Smart or Leader) that was in play earlier in this game and has since been removed. Put it on the ordinary Zed with the highest current Strength on the map (players break ties), where it has its usual effect. With no such marker or no such Zed, no marker returns.',
  ruling:
    'The list of markers is open-ended and may also take in the Pestilent marker placed by a Story card. Chosen: only the five named.',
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

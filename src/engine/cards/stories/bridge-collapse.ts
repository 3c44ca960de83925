import { BRIDGE } from '../../board/map';
import { addMarker, removeMarker } from '../../board/markers';
import type { StoryCard } from '../../core/definitions';

const id = 'bridge-collapse';

export const bridgeCollapseStory: StoryCard = {
  id,
  title: 'Bridge Collapse',
  level: 2,
  track: 'suburbs',
  summary: 'The Suspension Bridge falls.',
  text: "Put the Destroyed Bridge marker on the Suspension Bridge (suburbs #1). Player units (Refugees included) and Looters may not enter that space; Zeds are unaffected. Units already there stay and may leave. For 1 Action, a Hero or Civilians unit on or adjacent to the space flips the marker to Ferry: from then on those units may enter, but must end their move there. The marker stays for the rest of the game unless Bob Bauer's Crew removes it.",
  ruling: 'The card says only that flipping costs 1 Action. Chosen: it also needs a unit on or adjacent to the space.',
  *resolve(game) {
    removeMarker(game, BRIDGE, 'ferry', id);
    addMarker(game, BRIDGE, 'destroyed-bridge', id);
  },
};

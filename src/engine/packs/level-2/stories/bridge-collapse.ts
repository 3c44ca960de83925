import { BRIDGE } from '../../../rules/board/map';
import { addMarker, removeMarker } from '../../../rules/board/markers';
import type { StoryCard } from '../../../rules/definitions';

const id = 'bridge-collapse';

export const bridgeCollapseStory: StoryCard = {
  id,
  title: 'Bridge Collapse',
  track: 'suburbs',
  summary: 'The Suspension Bridge falls.',
  text: "The Suspension Bridge (suburbs #1) is destroyed. Only Zeds can enter it, though anyone on it may leave. For 1 Action a fighter on or next to it starts the Ferry, which anyone can enter but which ends the move. Only Bob Bauer's Crew can rebuild the bridge.",
  ruling: 'The card names only the Action. Here the Ferry also takes a fighter on or next to the bridge.',
  *resolve(game) {
    removeMarker(game, BRIDGE, 'ferry', id);
    addMarker(game, BRIDGE, 'destroyed-bridge', id);
  },
};

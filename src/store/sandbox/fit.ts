import {
  type EntryKind,
  entriesIn,
  type Feature,
  type Position,
  type Setup,
  type SpaceMarker,
  scenarioGame,
  type UnitId,
  type View,
  viewOf,
} from '../../engine/app';
import { hasPart } from '../level';

const MARKER_NEEDS: Partial<Record<SpaceMarker, Feature>> = {
  chaos: 'chaos',
  barricade: 'barricades',
  stronghold: 'barricades',
};

export const canMark = (view: Pick<View, 'lacks'>, marker: SpaceMarker) => hasPart(view, MARKER_NEEDS[marker]);

/**
 * Takes off a position the cards, markers and stores that one setup had and the next has not, and lists the units that
 * must go too.
 */
export function fitPosition(position: Position, before: Setup, after: Setup): UnitId[] {
  const kept = entriesIn(after);
  const gone = entriesIn(before).filter((entry) => !kept.includes(entry));
  const stays = (kind: EntryKind) => (card: unknown) => !gone.some((entry) => entry.kind === kind && entry.id === card);
  if (!stays('event')(position.event)) delete position.event;
  position.events &&= position.events.filter(stays('event'));
  position.deck &&= position.deck.filter(stays('event'));
  position.stories &&= position.stories.filter(stays('story'));
  position.storyDiscard &&= position.storyDiscard.filter(stays('story'));
  position.hand &&= position.hand.filter(stays('story'));

  const view = viewOf(scenarioGame({ setup: after, position: {} }));
  if (!hasPart(view, 'supplies')) delete position.supplies;
  if (!hasPart(view, 'infection')) delete position.infection;
  if (!hasPart(view, 'refugees')) delete position.refugeeMoves;
  if (position.phase && !view.phases.includes(position.phase)) delete position.phase;
  position.markers &&= Object.fromEntries(
    Object.entries(position.markers)
      .map(([space, markers]) => [space, markers.filter((marker) => canMark(view, marker))] as const)
      .filter(([, markers]) => markers.length > 0),
  );
  return Object.entries(position.units ?? {})
    .filter(([id, { is = id, at }]) => !stays('unit')(is) || (at === 'hospital' && !hasPart(view, 'hospital')))
    .map(([id]) => id);
}

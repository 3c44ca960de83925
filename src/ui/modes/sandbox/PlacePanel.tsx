import {
  MARKER_NAMES,
  type Place,
  type PlacedUnit,
  placeName,
  type Role,
  SPACE_MARKERS,
  type SpaceMarker,
  type UnitId,
  type View,
} from '../../../engine/app';
import { addUnit, idForNew, setFaceDown } from '../../../store/sandbox/edits';
import { canMark } from '../../../store/sandbox/fit';
import { edit, editPosition, useSandbox } from '../../../store/sandbox/sandbox';
import { Icon } from '../../kit/art/Icon';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { Group, inBox, Pick, Stepper, Toggle, toggled } from './controls';
import { RumorPile } from './RumorPile';

const COUNTERS: { label: string; icon: string; unit: Omit<PlacedUnit, 'at'> & { is: string } }[] = [
  { label: 'Zeds', icon: 'shambling-zombie', unit: { is: 'zed', strength: [5, 3] } },
  { label: 'Civilians', icon: 'backup', unit: { is: 'civilians', strength: [2, 1] } },
  { label: 'Refugees', icon: 'run', unit: { is: 'refugees' } },
  { label: 'Villagers', icon: 'three-friends', unit: { is: 'villagers' } },
];

const TRAYS: { label: string; icon: string; roles: Role[] }[] = [
  { label: 'Hero', icon: 'law-star', roles: ['hero'] },
  { label: 'Train', icon: 'steam-locomotive', roles: ['vehicle'] },
  { label: 'Other ally', icon: 'fire-axe', roles: ['heroic', 'special', 'troops', 'refugees'] },
  { label: 'Other foe', icon: 'dread-skull', roles: ['super-zed', 'spreader', 'looters'] },
];

const MOST_CHAOS = 12;

function Markers({ view, place, markers }: { view: View; place: Place; markers: SpaceMarker[] }) {
  const put = (next: SpaceMarker[]) =>
    editPosition((position) => {
      position.markers = { ...position.markers, [place]: next };
      if (next.length === 0) delete position.markers[place];
    });
  const others = markers.filter((marker) => marker !== 'chaos');
  return (
    <Group title="Markers">
      {canMark(view, 'chaos') && (
        <Stepper
          label="Chaos"
          value={markers.length - others.length}
          max={MOST_CHAOS}
          onChange={(chaos) => put([...Array.from({ length: chaos }, (): SpaceMarker => 'chaos'), ...others])}
        />
      )}
      {SPACE_MARKERS.filter((marker) => marker !== 'chaos' && canMark(view, marker)).map((marker) => (
        <Toggle
          key={marker}
          label={MARKER_NAMES[marker]}
          on={markers.includes(marker)}
          onChange={(on) => put(toggled(markers, marker, on))}
        />
      ))}
    </Group>
  );
}

interface PlacePanelProps {
  view: View;
  place: Place;
  onPiece(id: UnitId): void;
}

/** What stands on a place, and all that can be put there. */
export function PlacePanel({ view, place, onPiece }: PlacePanelProps) {
  const position = useSandbox(({ draft }) => draft.position);
  const space = view.spaces.find(({ id }) => id === place);
  const pieces = view.pieces.filter(({ at }) => at === place);
  const isUnknown = position.faceDown?.includes(place) ?? false;
  function add(unit: Omit<PlacedUnit, 'at'> & { is: string }) {
    const id = idForNew(position, unit.is);
    // A numbered counter is opened at once, as its Strength is still a guess.
    if (edit((copy) => addUnit(copy, id, { ...unit, at: place })) && unit.strength) onPiece(id);
  }
  const box = inBox('unit', view);
  return (
    <>
      <h2>{placeName(place)}</h2>
      {pieces.length > 0 && (
        <Group title="Here: tap to change">
          {pieces.map((piece) => (
            <button key={piece.id} type="button" className="button" onClick={() => onPiece(piece.id)}>
              <PieceFace piece={piece} size={30} /> {piece.name}
            </button>
          ))}
        </Group>
      )}
      <Group title="Add a unit">
        {COUNTERS.filter(({ unit }) => box.some(({ id }) => id === unit.is)).map(({ label, icon, unit }) => (
          <button key={label} type="button" className="button" onClick={() => add(unit)}>
            <Icon name={icon} size={20} /> {label}
          </button>
        ))}
        {TRAYS.map(({ label, icon, roles }) => {
          const options = box.filter(({ role }) => roles.some((other) => other === role));
          return (
            options.length > 0 && (
              <Pick key={label} {...{ label, icon, options }} title={label} onPick={(is) => add({ is })} />
            )
          );
        })}
      </Group>
      {space && view.modules.includes('rumors') && (
        <Group title="Rumors">
          {(isUnknown || !space.hiddenRumor) && (
            <Toggle
              label="Unknown rumor"
              on={isUnknown}
              onChange={(on) => editPosition((copy) => setFaceDown(copy, place, on))}
            />
          )}
          {!isUnknown && <RumorPile where={`hidden:${place}`} label="Face-down rumor" />}
          <RumorPile where={`placed:${place}`} label="Location" kind="place" />
        </Group>
      )}
      {space?.track && <Markers view={view} place={place} markers={space.markers} />}
    </>
  );
}

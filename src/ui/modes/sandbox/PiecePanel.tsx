import { entryOf, type Piece, type PlacedUnit, placeName, type View } from '../../../engine/app';
import { gameOf } from '../../../store/sandbox/draft';
import { changeUnit, removeUnit, setComa } from '../../../store/sandbox/edits';
import { edit, editPosition, useSandbox } from '../../../store/sandbox/sandbox';
import { Choice } from '../../kit/controls/Choice';
import { capital } from '../../kit/controls/words';
import { isTrain, isZed } from '../../kit/pieces/kinds';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { Group, inBox, Pick, Pile, Stepper, Toggle } from './controls';
import { RumorPile } from './RumorPile';

const SIDES = ['departure', 'arrival'] as const;
const MOST_STRENGTH = 20;
const MOST_GRANTED = 9;

interface PiecePanelProps {
  view: View;
  piece: Piece;
  moving: boolean;
  onMoving(moving: boolean): void;
  onDone(): void;
}

/** All that can differ on one piece. */
export function PiecePanel({ view, piece, moving, onMoving, onDone }: PiecePanelProps) {
  const { id, hits, hitsPerSide, markers, printedStrength, strength } = piece;
  const draft = useSandbox((sandbox) => sandbox.draft);
  const placed = draft.position.units?.[id];
  const numbered = placed?.strength !== undefined;
  const change = (fields: Partial<PlacedUnit>) => editPosition((position) => changeUnit(position, id, fields));
  const [full, reduced] = printedStrength;
  const mostHits = hitsPerSide[0] + hitsPerSide[1] - 1;
  const foe = isZed(piece) || piece.role === 'looters';
  const trains =
    piece.role === 'refugees' ? view.pieces.filter((other) => isTrain(other) && other.at === piece.at) : [];
  /** Only the engine knows who can ride what, and who drives a truck. */
  function couldBe(fields: Partial<PlacedUnit>) {
    const position = structuredClone(draft.position);
    changeUnit(position, id, fields);
    return 'state' in gameOf({ ...draft, position });
  }
  const mounts = view.pieces.filter(
    (other) => other.at === piece.at && other.id !== id && couldBe({ mount: other.id }),
  );
  return (
    <>
      <h2>
        <PieceFace piece={piece} size={40} /> {piece.name}
      </h2>
      <div className="sandbox-group">
        <Toggle label={moving ? 'Tap a place' : 'Move'} on={moving} onChange={onMoving} />
        <button
          type="button"
          className="button danger"
          onClick={() => {
            edit((copy) => removeUnit(copy, id));
            onDone();
          }}
        >
          Remove
        </button>
        <button type="button" className="button wide" onClick={onDone}>
          Add more to {placeName(piece.at)}
        </button>
      </div>
      {piece.side && (
        <Choice
          legend="Side"
          options={SIDES}
          value={piece.side}
          label={capital}
          onChange={(side) => change({ side })}
        />
      )}
      <div className="sandbox-group">
        {numbered && (
          <>
            <Stepper
              label="Full Strength"
              value={full}
              min={reduced}
              max={MOST_STRENGTH}
              onChange={(value) => change({ strength: [value, reduced] })}
            />
            <Stepper
              label="Reduced Strength"
              value={reduced}
              min={1}
              max={full}
              onChange={(value) => change({ strength: [full, value] })}
            />
          </>
        )}
        {strength !== null && !piece.coma && (
          <Stepper label="Hits" value={hits} max={mostHits} onChange={(value) => change({ hits: value })} />
        )}
        {!foe && piece.role !== 'villagers' && (
          <Stepper
            label="Own Actions"
            value={piece.granted}
            max={MOST_GRANTED}
            onChange={(granted) => change({ granted })}
          />
        )}
        {piece.role === 'civilians' && (
          <Toggle label="Defiant" on={piece.defiant} onChange={(defiant) => change({ defiant })} />
        )}
        {piece.at === 'hospital' && (
          <Toggle label="In a coma" on={piece.coma} onChange={(coma) => edit((copy) => setComa(copy, id, coma))} />
        )}
        {mounts.map((mount) => (
          <Toggle
            key={mount.id}
            label={`Riding ${mount.name}`}
            on={piece.mount === mount.id}
            onChange={(on) => change({ mount: on ? mount.id : undefined })}
          />
        ))}
        {couldBe({ empty: true }) && (
          <Toggle
            label="Truck empty"
            on={Boolean(placed?.empty)}
            onChange={(on) => change({ empty: on || undefined })}
          />
        )}
        {trains.map((train) => (
          <Toggle
            key={train.id}
            label={`Aboard ${train.name}`}
            on={piece.aboard === train.id}
            onChange={(on) => change({ aboard: on ? train.id : undefined })}
          />
        ))}
      </div>
      {strength !== null && (
        <Group title="Carries">
          <Pile
            names={markers.map((marker) => entryOf('marker', marker)?.title ?? marker)}
            onRemove={(index) => change({ markers: markers.toSpliced(index, 1) })}
          />
          <Pick
            label="Marker"
            title="Marker"
            options={inBox('marker', view, (marker) => !markers.includes(marker.id))}
            onPick={(marker) => change({ markers: [...markers, marker] })}
          />
          {!foe && <RumorPile where={`held:${id}`} label="Item" kind="attach" />}
        </Group>
      )}
    </>
  );
}

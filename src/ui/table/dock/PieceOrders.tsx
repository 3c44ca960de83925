import { type Piece, placeName } from '../../../engine/app';
import { explain, tapPlace } from '../../../store/orders';
import { read } from '../../kit/reading';
import type { Situation } from '../situation';
import { NextMoveNote } from './NextMove';
import { Offers } from './Offers';
import { Belongs } from './Owners';
import { Chip, PutDown, Tool, TrayTool } from './parts';
import { Seats } from './Seats';

/** The lit places of the board, as a list. */
function Move({ situation: { destinations } }: { situation: Situation }) {
  const open = destinations.filter(({ refusal }) => !refusal);
  if (open.length === 0) {
    // The reason that stands in the way most often is the one to tell.
    const refusals = destinations.flatMap(({ refusal }) => refusal ?? []);
    const times = (message: string) => refusals.filter((other) => other.message === message).length;
    const [main] = [...refusals].sort((a, b) => times(b.message) - times(a.message));
    return (
      main && (
        <Tool
          icon="boot-prints"
          label="Move"
          className="refused"
          aria-label="Move: not now"
          onClick={() => explain(main)}
        />
      )
    );
  }
  return (
    <TrayTool id="destinations" icon="boot-prints" label="Move">
      {open.map(({ place, mustStop }) => (
        <Chip
          key={place}
          label={placeName(place)}
          note={mustStop && 'Must stop'}
          data-destination={place}
          onClick={() => tapPlace(place)}
        />
      ))}
    </TrayTool>
  );
}

export function PieceOrders({ piece, situation }: { piece: Piece; situation: Situation }) {
  const { offers, view, names, actor } = situation;
  return (
    <>
      {names.length > 1 && piece.owner !== null && piece.owner !== actor && (
        <p className="dock-text">
          <Belongs piece={piece} names={names} />: ask first.
        </p>
      )}
      {situation.nextMove && <NextMoveNote move={situation.nextMove} view={view} />}
      <div className="tools">
        {piece.side && !view.decision && <Seats train={piece} situation={situation} />}
        <Move situation={situation} />
        <Offers offers={offers.filter(({ unit }) => unit === piece.id)} view={view} />
        <Tool icon="person" label="Profile" onClick={() => read({ piece })} />
      </div>
      <PutDown />
    </>
  );
}

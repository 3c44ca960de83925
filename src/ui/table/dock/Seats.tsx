import { list, type Piece, priceOf, ridersOf } from '../../../engine/app';
import { asksOf, useGame } from '../../../store/game';
import { togglePassenger } from '../../../store/orders';
import { useSettings } from '../../../store/settings';
import { FEW_RIDERS } from '../../../store/shortcuts';
import { PieceFace } from '../../kit/pieces/PieceFace';
import type { Situation } from '../situation';
import { nameAmong } from './namesakes';
import { Chip, TrayTool } from './parts';

/** Who rides with a train's next move. */
export function Seats({ train, situation: { state, view, orders } }: { train: Piece; situation: Situation }) {
  const { passengers } = orders;
  const riders = ridersOf(state, train.id, passengers);
  const refusals = new Map(riders.map(({ unit, refusal }) => [unit, refusal]));
  const waiting = view.pieces.filter(({ id }) => refusals.has(id) || passengers.includes(id));
  const aboard = view.pieces.filter((piece) => passengers.includes(piece.id) || piece.aboard === train.id);
  const asks = useSettings((settings) => settings.asks);
  const brisk = useGame((game) => !asksOf(game, asks).includes('orders'));
  const seatOf = (piece: Piece) => {
    const riding = aboard.includes(piece);
    const refused = !riding && !!refusals.get(piece.id);
    const button = { 'aria-pressed': riding, 'data-rider': piece.id, onClick: () => togglePassenger(piece.id) };
    const { boarding } = riders.find(({ unit }) => unit === piece.id) ?? {};
    const fare = () => (boarding ? `Board: ${list(priceOf(state, boarding)) || 'free'}` : 'Rides free');
    return { note: riding ? 'Aboard' : refused ? 'Cannot ride' : fare(), look: refused ? 'refused' : '', button };
  };
  if (brisk && waiting.length <= FEW_RIDERS)
    return waiting.map((piece) => {
      const { note, look, button } = seatOf(piece);
      return (
        <button key={piece.id} type="button" className={`button tool ${look}`} {...button}>
          <PieceFace piece={piece} size={26} trailing /> {nameAmong(piece, waiting, piece.shortName)}{' '}
          <small>
            <span>{note}</span>
          </small>
        </button>
      );
    });
  return (
    <>
      {aboard.length > 0 && (
        <div className="aboard" role="img" aria-label={`Aboard: ${list(aboard.map(({ name }) => name))}`}>
          {aboard.map((piece) => (
            <PieceFace key={piece.id} piece={piece} size={44} trailing />
          ))}
          <p className="riders">
            <b>{aboard.map(({ shortName }) => shortName).join(', ')}</b> on board
          </p>
        </div>
      )}
      {waiting.length > 0 && (
        <TrayTool id="passengers" icon="three-friends" label="Passengers">
          {waiting.map((piece) => {
            const { note, look, button } = seatOf(piece);
            return (
              <Chip
                key={piece.id}
                piece={piece}
                label={nameAmong(piece, waiting)}
                note={note}
                className={look}
                {...button}
              />
            );
          })}
        </TrayTool>
      )}
    </>
  );
}

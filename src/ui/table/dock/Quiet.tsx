import { useMemo } from 'react';
import { actionKey, actionRefusal, destinationsOf, type Piece } from '../../../engine/app';
import { asksNow, useGame } from '../../../store/game';
import { selectPiece } from '../../../store/orders';
import { shortcutsOf, usualTarget } from '../../../store/shortcuts';
import { Dice } from '../../kit/controls/Dice';
import { PlayerName } from '../../kit/controls/PlayerName';
import { UNITS_TRAY } from '../browser';
import type { TableOptions } from '../options';
import type { Situation } from '../situation';
import { Again, Offers, Shortcut } from './Offers';
import { Chip, placeNote, Tool, TrayTool } from './parts';

function hintOf({ state, view, movers, offers, unspent }: Situation): string {
  if (view.ending) return view.ending.cause;
  const duty = actionRefusal(state, { type: 'end-phase' });
  if (duty) return duty.message;
  const gift = unspent?.actions === 0 && (unspent.free.find(({ priced }) => !priced) ?? unspent.free[0]);
  if (gift) return `${gift.by} still has an order that takes no Action: ${gift.title}. Or end the phase.`;
  const spent = view.phase === 'prfn' ? view.refugeeMoves === 0 && movers.length === 0 : unspent?.actions === 0;
  if (spent && offers.some(({ card, refusal }) => !refusal && view.hand.some(({ id }) => id === card?.id)))
    return 'Nothing is left to spend. Play a card from your hand, or end the phase.';
  if (spent) return 'Nothing is left to spend. End the phase when you are ready.';
  if (view.phase !== 'prfn') return 'Tap a unit to give it orders.';
  return movers.length > 0
    ? 'Refugees and trains move now. Tap a marked piece, or end the phase.'
    : 'Nothing can move. End the phase when you are ready.';
}

const chipOf = (piece: Piece) => (
  <Chip
    key={piece.id}
    piece={piece}
    label={piece.name}
    note={placeNote(piece.at)}
    data-unit={piece.id}
    onClick={() => selectPiece(piece.id)}
  />
);

/** Every piece that can do something now. */
function ReadyUnits({ situation: { state, view, offers } }: { situation: Situation }) {
  const ready = useMemo(
    () =>
      view.pieces.filter(
        ({ id }) =>
          offers.some(({ unit, refusal }) => unit === id && !refusal) ||
          destinationsOf(state, id).some(({ refusal }) => !refusal),
      ),
    [state, view, offers],
  );
  if (ready.length === 0) return <p>No unit can act now.</p>;
  return ready.map(chipOf);
}

interface QuietProps {
  situation: Situation;
  coached?: TableOptions['coached'];
  onRecap(): void;
}

/** The dock with nothing selected: what to do next, and how the last dice fell. */
export function Quiet({ situation, coached, onRecap }: QuietProps) {
  const { state, view, names, actor, offers, unspent } = situation;
  const played = useGame((game) => game.session?.actions);
  const shortcuts = useMemo(
    () =>
      coached || !played
        ? []
        : shortcutsOf(offers, unspent, played).map((offer) => ({
            offer,
            target: asksNow().includes('orders') ? undefined : usualTarget(offer, { state, actor, view }, played),
          })),
    [coached, played, offers, unspent, state, actor, view],
  );
  const { roll, fight } = useGame((game) => game.recap);
  // A roll that is only bookkeeping has no beat, so its dice fall here.
  const justRolled = useGame(({ beat }) => beat?.ms === 0 && beat.events.some(({ type }) => type === 'roll'));
  const loose = offers.filter(
    ({ unit, card, refusal }) => !unit && !refusal && !view.hand.some(({ id }) => id === card?.id),
  );
  const wanted = view.pieces.find(({ id }) => id === coached?.piece);
  return (
    <div className="dock-row">
      {wanted && chipOf(wanted)}
      {roll && <Dice dice={roll.dice} size={34} thrown={justRolled} />}
      <div className="dock-text">
        {roll && <p>{roll.text}</p>}
        <p className="telling">
          {names.length > 1 && !view.ending && (
            <b>
              <PlayerName seat={actor} name={names[actor] ?? ''} /> is acting.{' '}
            </b>
          )}
          {coached?.hint ?? hintOf(situation)}
        </p>
      </div>
      {shortcuts.length > 0 && (
        <div className="shortcuts">
          {shortcuts.map(({ offer, target }) => (
            <div key={actionKey(offer.action)}>
              <Shortcut offer={offer} among={shortcuts.map((other) => other.offer)} view={view} />
              {target && <Again offer={offer} target={target} view={view} />}
            </div>
          ))}
        </div>
      )}
      <div className="tools">
        <Offers offers={loose} view={view} />
        {fight && <Tool icon="fist" label="Last fight" onClick={onRecap} />}
        {!view.ending && (
          <TrayTool id={UNITS_TRAY} icon="backup" label="Units">
            <ReadyUnits situation={situation} />
          </TrayTool>
        )}
      </div>
    </div>
  );
}

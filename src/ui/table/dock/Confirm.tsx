import { type Action, actionKey, type Preview } from '../../../engine';
import type { Objection } from '../../../store/game';
import { cancel, commit, propose } from '../../../store/orders';
import { Icon } from '../../art/Icon';
import { BigButton } from '../../controls/BigButton';
import { PlayerName } from '../../controls/PlayerName';
import { RuleLink } from '../../controls/RuleLink';
import { gainText } from '../../controls/words';
import type { Situation } from '../situation';
import { Seats } from './Seats';

/** Whose Action goes, and whose Hero it is, when several play. */
function Consent({ preview, situation }: { preview: Preview; situation: Situation }) {
  const { names, view, orders } = situation;
  if (names.length < 2) return null;
  const seat = (player: number) => <PlayerName seat={player} name={names[player] ?? ''} />;
  const used = view.pieces.filter(({ id }) => id === orders.piece || orders.passengers.includes(id));
  return (
    <>
      {used.map(
        ({ id, name, owner }) =>
          owner !== null &&
          owner !== orders.actor && (
            <li key={id} className="warning">
              {name} belongs to {seat(owner)}: ask first.
            </li>
          ),
      )}
      {preview.purses.map(
        (purse) =>
          purse.kind === 'player' && <li key={purse.player}>Spends the Player Action of {seat(purse.player)}.</li>,
      )}
    </>
  );
}

export function Confirm({ action, preview, situation }: { action: Action; preview: Preview; situation: Situation }) {
  const { piece, offers, destinations, view } = situation;
  const { title, cost, gains, notes, warnings } = preview;
  // A tap on a foe could as well have meant a shot at it as a move onto it.
  const goal = destinations.find((other) => actionKey(other.action) === actionKey(action))?.place;
  const there = view.pieces.filter(({ at }) => at === goal).map(({ id }) => id);
  const instead = offers.find(
    ({ unit, target, refusal }) => unit === piece?.id && target && there.includes(target) && !refusal,
  );
  return (
    <>
      {piece?.side && goal && <Seats train={piece} situation={situation} />}
      <ul className="dock-text bare" id="consequences">
        {warnings.map((warning) => (
          <li key={warning} className="warning">
            <Icon name="hazard-sign" size={15} /> {warning}
          </li>
        ))}
        <Consent preview={preview} situation={situation} />
        {notes.length > 0 && <li>{notes.join(' ')}</li>}
      </ul>
      {instead && (
        <button type="button" className="button tool" onClick={() => propose(instead.action)}>
          {instead.group} <small>instead</small>
        </button>
      )}
      <button type="button" className="button tool" data-control="cancel" onClick={cancel}>
        Cancel
      </button>
      <BigButton
        label={title}
        note={
          [action.type === 'end-phase' ? 'all the same' : cost, ...gains.map(gainText)].filter(Boolean).join(' · ') ||
          'Confirm'
        }
        tone={warnings.length > 0 ? 'danger' : 'primary'}
        aria-describedby="consequences slip"
        data-control="confirm"
        data-lead
        onClick={() => commit(action)}
      />
    </>
  );
}

export function Refused({ objection: { message, rule } }: { objection: Objection }) {
  return (
    <div className="dock-row refusal">
      <Icon name="interdiction" size={34} />
      <p className="dock-text telling" role="alert">
        {message}
      </p>
      {rule && (
        <RuleLink rule={rule} className="button tool">
          <Icon name="open-book" size={22} /> Why?
        </RuleLink>
      )}
      <button type="button" className="button tool" data-control="cancel" data-lead onClick={cancel}>
        OK
      </button>
    </div>
  );
}

import { type Action, actionKey, list, type Preview } from '../../../engine/app';
import type { Objection } from '../../../store/game';
import { cancel, commit, propose } from '../../../store/orders';
import { lendersOf, piecesIn } from '../../../store/payers';
import { Icon } from '../../kit/art/Icon';
import { BigButton } from '../../kit/controls/BigButton';
import { PlayerName } from '../../kit/controls/PlayerName';
import { RuleLink } from '../../kit/controls/RuleLink';
import { gainText } from '../../kit/controls/words';
import type { Situation } from '../situation';
import { Belongs } from './Owners';
import { Seats } from './Seats';
import { Cautions } from './Stakes';

interface ConfirmProps {
  action: Action;
  preview: Preview;
  situation: Situation;
}

/** Whose Action goes, and whose Hero it is, when several play. */
function Consent({ action, preview, situation, lenders }: ConfirmProps & { lenders: number[] }) {
  const { names, actor, view, orders } = situation;
  if (names.length < 2) return null;
  const used = [...piecesIn(action, view), ...view.pieces.filter(({ id }) => orders.passengers.includes(id))];
  const payers = preview.purses.flatMap((purse) => (purse.kind === 'player' ? purse.player : []));
  return (
    <>
      {used.map(
        (piece) =>
          piece.owner !== null &&
          piece.owner !== actor && (
            <li key={piece.id} className="warning">
              <Belongs piece={piece} names={names} />: ask first.
            </li>
          ),
      )}
      {payers.map((payer) => (
        <li key={payer} className={lenders.includes(payer) ? 'warning' : undefined}>
          Spends the Player Action of <PlayerName seat={payer} name={names[payer] ?? ''} />
          {lenders.includes(payer) ? ', who has to agree.' : '.'}
        </li>
      ))}
    </>
  );
}

export function Confirm({ action, preview, situation }: ConfirmProps) {
  const { piece, offers, destinations, view, names, actor } = situation;
  const { title, cost, gains, notes, harms, warnings } = preview;
  const lenders = lendersOf(action, preview.purses, view, actor);
  const agreement = `${list(lenders.flatMap((seat) => names[seat] ?? []))} ${lenders.length > 1 ? 'agree' : 'agrees'}`;
  const despite = harms.length + warnings.length > 0 && 'all the same';
  const terms = [action.type === 'end-phase' ? despite : cost, ...gains.map(gainText)].filter(Boolean);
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
        <Cautions lines={harms} look="harm" />
        <Cautions lines={warnings} look="warning" />
        <Consent action={action} preview={preview} situation={situation} lenders={lenders} />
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
        label={lenders.length > 0 ? agreement : title}
        note={(lenders.length > 0 ? [title, ...terms] : terms).join(' · ') || 'Confirm'}
        tone={harms.length > 0 ? 'danger' : 'primary'}
        aria-describedby="consequences slip"
        data-control="confirm"
        data-lead
        onClick={() => commit(action, { agreed: true })}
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

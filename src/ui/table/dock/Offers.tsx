import {
  actionKey,
  combatTable,
  type Offer,
  type OptionView,
  percent,
  placeName,
  previewAction,
  type View,
} from '../../../engine/app';
import { asksOf, useGame } from '../../../store/game';
import { answerOf, commit, explain, order } from '../../../store/orders';
import { useSettings } from '../../../store/settings';
import { isPair } from '../../../store/shortcuts';
import { Icon } from '../../art/Icon';
import { wordsFor } from '../../panels/combat-words';
import { Chip, placeNote, Tool, TrayTool } from './parts';

/** A shot goes at a tap, so its button tells the odds. */
function oddsOf({ target, action }: Offer): string | undefined {
  const state = useGame.getState().session?.state;
  const combat = target && state ? previewAction(state, action).combats[0] : undefined;
  return combat && `${percent(combatTable(combat).success)} ${wordsFor(combat).chance}`;
}

/** A unit's order, with nothing selected. */
export function Shortcut({ offer, view }: { offer: Offer; view: View }) {
  const [piece, target] = [offer.unit, offer.target].map((unit) => view.pieces.find(({ id }) => id === unit));
  // One tap fires, so a target with a namesake elsewhere goes by its space.
  const hasNamesake = view.pieces.some(({ name, at }) => name === target?.name && at !== target.at);
  const aim = target && [hasNamesake ? `At ${placeName(target.at)}` : target.name, oddsOf(offer)].filter(Boolean);
  const place = piece && placeNote(piece.at);
  return (
    <Chip
      piece={piece}
      label={offer.group}
      note={aim?.map((line) => <span key={line}>{line}</span>) ?? place}
      aria-label={`${piece?.name}: ${offer.group}, ${aim?.join(', ') ?? place}`}
      className="shortcut"
      data-shortcut={actionKey(offer.action)}
      onClick={() => order(offer.action)}
    />
  );
}

/** An ability, used on the same unit as last time. */
export function Again({ offer, target, view }: { offer: Offer; target: OptionView; view: View }) {
  return (
    <Chip
      piece={view.pieces.find(({ id }) => id === target.unit)}
      label="Again"
      aria-label={`Again: ${offer.group} for ${target.label}`}
      className="again"
      data-again={actionKey(offer.action)}
      onClick={() => commit(offer.action, { answer: answerOf(target) })}
    />
  );
}

function Group({ group, offers, view }: { group: string; offers: Offer[]; view: View }) {
  const asks = useSettings((settings) => settings.asks);
  const brisk = useGame((game) => !asksOf(game, asks).includes('orders'));
  const open = offers.filter((offer) => !offer.refusal);
  const [first] = open.length > 0 ? open : offers;
  if (!first) return null;
  const { icon, refusal, action } = first;
  if (refusal) {
    return (
      <Tool
        icon={icon}
        label={group}
        className="refused"
        aria-label={`${group}: not now`}
        onClick={() => explain(refusal)}
      />
    );
  }
  if (open.length === 1)
    return (
      <Tool
        icon={icon}
        label={group}
        note={oddsOf(first)}
        data-action={actionKey(action)}
        onClick={() => order(action)}
      />
    );
  if (brisk && isPair(open))
    return open.map((offer) => {
      const name = view.pieces.find(({ id }) => id === offer.target)?.name ?? offer.label;
      const note = oddsOf(offer) ?? group;
      return (
        <Tool
          key={actionKey(offer.action)}
          icon={icon}
          label={name}
          note={note}
          aria-label={`${group}: ${name}, ${note}`}
          data-action={actionKey(offer.action)}
          onClick={() => order(offer.action)}
        />
      );
    });
  return (
    <TrayTool id={group} icon={icon} label={group}>
      {open.map((offer) => (
        <Chip
          key={actionKey(offer.action)}
          piece={view.pieces.find(({ id }) => id === offer.target)}
          label={offer.label}
          note={oddsOf(offer)}
          data-action={actionKey(offer.action)}
          onClick={() => order(offer.action)}
        />
      ))}
    </TrayTool>
  );
}

const MOST_BUTTONS = 4;

/** One button for each group of offers. Refused ones come last and say why; among many, they share one list. */
export function Offers({ offers, view }: { offers: Offer[]; view: View }) {
  const inGroup = (group: string) => offers.filter((offer) => offer.group === group);
  const groups = [...new Set(offers.map(({ group }) => group))];
  const refused = groups.filter((group) => inGroup(group).every(({ refusal }) => refusal));
  const folded = groups.length > MOST_BUTTONS && refused.length > 1;
  return (
    <>
      {[...groups.filter((group) => !refused.includes(group)), ...(folded ? [] : refused)].map((group) => (
        <Group key={group} group={group} offers={inGroup(group)} view={view} />
      ))}
      {folded && (
        <TrayTool id="refused" icon="interdiction" label="Not now">
          {refused
            .flatMap((group) => inGroup(group).slice(0, 1))
            .map(({ group, icon, refusal }) => (
              <Chip key={group} label={group} note={refusal?.message} onClick={() => explain(refusal)}>
                <Icon name={icon} size={24} />
              </Chip>
            ))}
        </TrayTool>
      )}
    </>
  );
}

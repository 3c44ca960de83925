import {
  actionKey,
  combatTable,
  isFoe,
  type Offer,
  type OptionView,
  type Piece,
  percent,
  placeName,
  previewAction,
  priceOf,
  type View,
} from '../../../engine/app';
import { asksOf, useGame } from '../../../store/game';
import { answerOf, commit, explain, order } from '../../../store/orders';
import { useSettings } from '../../../store/settings';
import { isPair } from '../../../store/shortcuts';
import { Icon } from '../../kit/art/Icon';
import { wordsFor } from '../panels/combat-words';
import { marksOf, nameAmong } from './namesakes';
import { Chip, placeNote, Tool, TrayTool } from './parts';

/** A shot goes at a tap, so its button tells the odds. */
function oddsOf({ target, action }: Offer): string | undefined {
  const state = useGame.getState().session?.state;
  const combat = target && state ? previewAction(state, action).combats[0] : undefined;
  return combat && `${percent(combatTable(combat).success)} ${wordsFor(combat).chance}`;
}

/** What a tap spends. Every shot takes an Action, so its button keeps to what differs between shooters. */
function priceOn({ action }: Offer): string[] {
  const state = useGame.getState().session?.state;
  const storesOnly = action.type === 'shoot';
  const price = state ? priceOf(state, action, { storesOnly }) : [];
  return storesOnly && price.length === 0 ? ['0 Ammo'] : price;
}

const linesOf = (...lines: (string | string[] | undefined)[]) => lines.flatMap((line) => line || []);
const stacked = (lines: string[]) => lines.length > 0 && lines.map((line) => <span key={line}>{line} </span>);

/** A target that no other piece could be taken for. A lone foe with a namesake goes by its space, which is shorter. */
function aimAt(target: Piece, { pieces }: View): string {
  const alone = !pieces.some((other) => other !== target && other.at === target.at && isFoe(other) === isFoe(target));
  return alone && marksOf(target, pieces).length > 0 ? `At ${placeName(target.at)}` : nameAmong(target, pieces);
}

/** A unit's order, with nothing selected. `among` are the orders beside it, from which it has to differ. */
export function Shortcut({ offer, among, view }: { offer: Offer; among: Offer[]; view: View }) {
  const [piece, target] = [offer.unit, offer.target].map((unit) => view.pieces.find(({ id }) => id === unit));
  if (!piece) return null;
  const rivals = view.pieces.filter(({ id }) => among.some(({ unit, group }) => unit === id && group === offer.group));
  const marks = marksOf(piece, rivals);
  const place = placeNote(piece.at);
  const about = target
    ? [aimAt(target, view), oddsOf(offer)]
    : [place, marks.filter((mark) => mark !== place).join(', ')];
  const lines = linesOf(...about, priceOn(offer).join(', '));
  const label = target && marks.length > 0 ? `${offer.group} (${marks.join(', ')})` : offer.group;
  return (
    <Chip
      piece={piece}
      label={label}
      note={stacked(lines)}
      aria-label={`${piece.name}: ${[label, ...lines].join(', ')}`}
      className={target ? 'shortcut aimed' : 'shortcut'}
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
  const noteOn = (offer: Offer) => stacked(linesOf(oddsOf(offer), priceOn(offer)));
  const targets = view.pieces.filter(({ id }) => open.some(({ target }) => target === id));
  const targetOf = (offer: Offer) => targets.find(({ id }) => id === offer.target);
  if (open.length === 1)
    return (
      <Tool
        icon={icon}
        label={group}
        note={noteOn(first)}
        data-action={actionKey(action)}
        onClick={() => order(action)}
      />
    );
  if (brisk && isPair(open))
    return open.map((offer) => {
      const target = targetOf(offer);
      const name = target ? nameAmong(target, targets) : offer.label;
      // Two groups can aim at the same pair, so each button names its own.
      const lines = linesOf(oddsOf(offer), priceOn(offer));
      return (
        <Tool
          key={actionKey(offer.action)}
          icon={icon}
          label={name}
          note={stacked([group, ...lines])}
          aria-label={`${group}: ${[name, ...lines].join(', ')}`}
          data-action={actionKey(offer.action)}
          onClick={() => order(offer.action)}
        />
      );
    });
  return (
    <TrayTool id={group} icon={icon} label={group}>
      {open.map((offer) => {
        const target = targetOf(offer);
        const alike = open.filter(({ label }) => label === offer.label).flatMap((other) => targetOf(other) ?? []);
        return (
          <Chip
            key={actionKey(offer.action)}
            piece={target}
            label={target ? nameAmong(target, alike, offer.label) : offer.label}
            note={linesOf(oddsOf(offer), priceOn(offer)).join(' · ')}
            data-action={actionKey(offer.action)}
            onClick={() => order(offer.action)}
          />
        );
      })}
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

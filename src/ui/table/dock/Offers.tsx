import { actionKey, type Offer, type View } from '../../../engine';
import { explain, propose } from '../../../store/orders';
import { Chip, Tool, TrayTool } from './parts';

function Group({ group, offers, view }: { group: string; offers: Offer[]; view: View }) {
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
    return <Tool icon={icon} label={group} data-action={actionKey(action)} onClick={() => propose(action)} />;
  return (
    <TrayTool id={group} icon={icon} label={group}>
      {open.map((offer) => (
        <Chip
          key={actionKey(offer.action)}
          piece={view.pieces.find(({ id }) => id === offer.target)}
          label={offer.label}
          data-action={actionKey(offer.action)}
          onClick={() => propose(offer.action)}
        />
      ))}
    </TrayTool>
  );
}

/** One button for each group of offers, those that can be done first. A refused one says why when tapped. */
export function Offers({ offers, view }: { offers: Offer[]; view: View }) {
  const ranked = [...offers].sort((a, b) => Number(a.refusal !== null) - Number(b.refusal !== null));
  return [...new Set(ranked.map(({ group }) => group))].map((group) => (
    <Group key={group} group={group} offers={offers.filter((offer) => offer.group === group)} view={view} />
  ));
}

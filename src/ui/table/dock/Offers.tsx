import { actionKey, type Offer, type View } from '../../../engine/app';
import { explain, propose } from '../../../store/orders';
import { Icon } from '../../art/Icon';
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

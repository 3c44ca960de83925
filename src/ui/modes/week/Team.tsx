import { useState } from 'react';
import { bench, benchable } from '../../../campaign/week/day';
import { titleOf } from '../../../campaign/week/errands/errand';
import { MOST_HEROES } from '../../../campaign/week/rewards';
import { isOfTeam, itemsOf, type Member, membersOf } from '../../../campaign/week/town';
import type { Town, Week } from '../../../campaign/week/week';
import { count, list, placeName } from '../../../engine/app';
import { choose } from '../../../store/weeks/choices';
import { Dialog } from '../../kit/controls/Dialog';
import { PlayerName } from '../../kit/controls/PlayerName';
import { read } from '../../kit/reading';
import { Face, Introduction } from './Faces';
import type { StageProps } from './Frame';
import { nameOf, rumorTitle, sayDeath } from './words';

const isDead = ({ at }: Member) => at === 'cemetery';
const ORDER = ['hero', 'heroic', 'civilians'];
const rankOf = (member: Member) => (isDead(member) ? ORDER.length : 0) + ORDER.indexOf(member.role ?? '');

function fateOf(week: Week, member: Member): { says: string; state?: 'dead' | 'benched' | 'hurt' } {
  const { id, at, hits } = member;
  if (isDead(member)) return { says: sayDeath(week, member), state: 'dead' };
  if (week.stage === 'over') return { says: 'Alive' };
  const byDay = week.stage === 'day';
  if (byDay && week.plan.bench.includes(id)) return { says: 'Sits out', state: 'benched' };
  const place = (byDay && week.errands[week.plan.errand]?.away[id]) || at;
  const facts = [hits && count(hits, 'Hit'), place !== 'center' && `At ${placeName(place)}`].filter(Boolean);
  return { says: facts.join(' · ') || 'Ready', ...(hits && { state: 'hurt' }) };
}

type TeamProps = StageProps & { town: Town };

function MemberSheet({ stored, town, member, onClose }: TeamProps & { member: Member; onClose(): void }) {
  const { week } = stored;
  const items = itemsOf(town).flatMap(({ rumor, holder }) => (holder === member.id ? rumorTitle(rumor) : []));
  const resting = week.stage === 'day' ? week.plan.bench : [];
  const canRest = resting.length > 0 && !resting.includes(member.id) && benchable(week).includes(member.id);
  return (
    <Dialog title={titleOf(member.is)} className="week-dialog" onClose={onClose}>
      <Introduction is={member.is} />
      <p role="status">
        <b>{fateOf(week, member).says}.</b> {items.length > 0 && `Holds ${list(items)}.`}{' '}
        {resting.includes(member.id) &&
          `At most ${MOST_HEROES} Heroes fight in a Night. To bring this one, pick another to sit out.`}
      </p>
      {canRest && (
        <button
          type="button"
          className="button primary"
          onClick={() => choose(stored, (now) => bench(now, member.id)) && onClose()}
        >
          Sit out tonight, in place of {titleOf(resting.at(-1) ?? '')}
        </button>
      )}
      <button type="button" className="button" onClick={() => read({ card: { kind: 'unit', id: member.is } })}>
        Read the card
      </button>
    </Dialog>
  );
}

/** Everyone who has fought for the town, the living first. */
export function Team({ stored, town }: TeamProps) {
  const [shown, setShown] = useState<string>();
  const members = membersOf(town)
    .filter(isOfTeam)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const open = members.find(({ id }) => id === shown);
  return (
    <section>
      <h2 className="caption">The team</h2>
      <ul className="week-team bare">
        {members.map((member) => {
          const { says, state } = fateOf(stored.week, member);
          const seat = stored.week.players > 1 ? town.owners.indexOf(member.id) : -1;
          return (
            <li key={member.id} data-state={state}>
              <button type="button" aria-haspopup="dialog" onClick={() => setShown(member.id)}>
                <Face is={member.is} />
                <b>{nameOf(member)}</b> <small>{says}</small>{' '}
                {seat >= 0 && <PlayerName seat={seat} name={stored.names[seat] ?? ''} />}
              </button>
            </li>
          );
        })}
      </ul>
      {open && <MemberSheet stored={stored} town={town} member={open} onClose={() => setShown(undefined)} />}
    </section>
  );
}

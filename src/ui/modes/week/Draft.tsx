import { useState } from 'react';
import { draft, teamSize } from '../../../campaign/week/day';
import { titleOf } from '../../../campaign/week/errands/errand';
import { wrecksOf } from '../../../campaign/week/town';
import { entryOf, list } from '../../../engine/app';
import { choose } from '../../../store/weeks/choices';
import { BigButton } from '../../kit/controls/BigButton';
import { PlayerName } from '../../kit/controls/PlayerName';
import { read } from '../../kit/reading';
import { Face } from './Faces';
import { Frame, type StageProps } from './Frame';
import { Sunday } from './Sunday';
import './pages.css';

export function Draft({ stored }: StageProps) {
  const { week, names } = stored;
  // By seat, so that putting one Hero back takes nobody else's away.
  const [seats, setSeats] = useState<(string | null)[]>(
    () => history.state?.drafts?.[stored.id] ?? Array(teamSize(week)).fill(null),
  );
  const team = seats.filter((id) => id !== null);
  const next = seats.indexOf(null);
  const ownerAt = (seat: number) => {
    const name = week.players > 1 && names[seat];
    return name && <PlayerName seat={seat} name={name} />;
  };
  function toggle(hero: string) {
    // A full team makes room in its last seat.
    const picked = seats.includes(hero) ? seats.map((id) => (id === hero ? null : id)) : seats.with(next, hero);
    setSeats(picked);
    // So that a reload keeps half a team.
    history.replaceState({ ...history.state, drafts: { [stored.id]: picked } }, '');
  }
  const wrecks = wrecksOf(week.town).map(titleOf);
  return (
    <Frame stored={stored} title="The team" town={week.town}>
      <p className="week-lead" role="status">
        {next < 0 ? (
          'The team is complete.'
        ) : ownerAt(next) ? (
          <>{ownerAt(next)}, pick your Hero.</>
        ) : (
          `Pick ${seats.length - team.length}${team.length > 0 ? ' more' : ''} of these Heroes.`
        )}{' '}
        <span>
          Civilians stand with you, and {wrecks.length > 0 ? `${list(wrecks)} is wrecked` : 'both trains run'}.
        </span>
      </p>
      <ul className="week-draft bare">
        {week.candidates.map((id) => {
          const { title, summary, facts = [], abilities = [] } = entryOf('unit', id) ?? {};
          const seat = seats.indexOf(id);
          return (
            <li key={id} className={seat < 0 ? 'week-card' : 'week-card is-chosen'}>
              <label>
                <input type="checkbox" checked={seat >= 0} onChange={() => toggle(id)} />
                <Face is={id} />
                <span className="stencil">{title}</span> <b>{summary}</b>{' '}
                <span className="week-facts">
                  {facts.map(([name, value]) => (
                    <span key={name}>
                      {name} {value}{' '}
                    </span>
                  ))}
                </span>
                {seat >= 0 && <span className="week-tag">{ownerAt(seat) || (week.players > 1 ? 'Shared' : 'In')}</span>}
              </label>
              <button type="button" onClick={() => read({ card: { kind: 'unit', id } })}>
                <span className="unseen">Read about {title}: </span>
                {abilities.map((ability) => ability.title).join(' · ')}
              </button>
            </li>
          );
        })}
      </ul>
      <div className="week-foot">
        <Sunday week={week} />
        <BigButton
          label="Begin Monday"
          note={`${team.length} of ${seats.length} picked`}
          className="week-go"
          disabled={next >= 0}
          onClick={() => choose(stored, (now) => draft(now, team))}
        />
      </div>
    </Frame>
  );
}

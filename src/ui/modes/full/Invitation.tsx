import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { count, createGame, entryOf, levelName, type Setup, viewOf } from '../../../engine/app';
import { dayOf } from '../../../store/modes/daily-game';
import { startFrom } from '../../../store/modes/start';
import { BigButton } from '../../kit/controls/BigButton';
import { capital, roman } from '../../kit/controls/words';
import { go } from '../../kit/navigation';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { moduleTitles } from '../common/modules';
import { ShareLink } from '../common/ShareLink';
import { levelAndLength } from '../common/words';
import '../common/saves.css';

interface InvitationProps {
  setup: Setup;
  children: ReactNode;
}

/** A game that someone else has set up, to look at and start. */
export function Invitation({ setup, children }: InvitationProps) {
  const state = useMemo(() => createGame(setup), [setup]);
  const [names, setNames] = useState<string[]>([]);
  const { level, length, players, modules, houseRules, night, pieces } = viewOf(state);
  const facts = [
    ['Level', [roman(level), levelName(level)].filter(Boolean).join(', ')],
    ['Length', `${capital(length)}, ${count(night.length, 'Event')}`],
    ['Expansions', moduleTitles(modules).join(', ') || 'None'],
    ['House rules', houseRules.map((id) => entryOf('house', id)?.title).join(', ') || 'None'],
    ['Players', players === 1 ? 'Solo' : players],
    ['Seed', setup.seed],
  ];
  function start(event: FormEvent) {
    event.preventDefault();
    const day = dayOf(setup);
    startFrom(day ? { mode: 'daily-game', day } : { mode: 'full', setup }, { seed: setup.seed ?? 0, names });
    go('game');
  }
  return (
    <form className="sheet invitation" onSubmit={start}>
      {children}
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="caption">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul className="cast bare" aria-label="Heroes">
        {pieces
          .filter(({ role }) => role === 'hero' || role === 'heroic')
          .map((piece) => (
            <li key={piece.id}>
              <PieceFace piece={piece} size={52} /> {piece.name}
            </li>
          ))}
      </ul>
      {players > 1 && (
        <div className="field-row">
          {Array.from({ length: players }, (_, seat) => (
            <input
              key={seat}
              className="field"
              dir="auto"
              maxLength={24}
              aria-label={`Name of player ${seat + 1}`}
              placeholder={`Player ${seat + 1}`}
              value={names[seat] ?? ''}
              onChange={({ target }) => setNames(Object.assign([...names], { [seat]: target.value }))}
            />
          ))}
        </div>
      )}
      <ShareLink setup={state.world.setup} />
      <BigButton type="submit" label="Start game" note={levelAndLength(setup)} />
    </form>
  );
}

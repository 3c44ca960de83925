import { Choice } from '../../kit/controls/Choice';
import { PlayerName } from '../../kit/controls/PlayerName';
import { SEATS } from '../full/setup-form';
import '../full/options.css';

export interface Party {
  players: number;
  names: string[];
}

/** How many play, unless that is `fixed`, and their names. */
export function Players({
  players,
  names,
  fixed,
  onChange,
}: Party & { fixed?: boolean; onChange(change: Partial<Party>): void }) {
  const rename = (seat: number, name: string) =>
    SEATS.map((_, other) => (other === seat ? name : (names[other] ?? '')));
  return (
    <>
      {!fixed && (
        <Choice
          legend="Players"
          options={SEATS}
          value={players}
          label={(seats) => (seats === 1 ? 'Solo' : seats)}
          onChange={(players) => onChange({ players })}
        />
      )}
      {players > 1 && <p className="caption">You share this device, and pass it round.</p>}
      {players > 1 && (
        <div className="seats">
          {SEATS.slice(0, players).map((number, seat) => (
            <label key={number}>
              <PlayerName seat={seat} name="" />
              <input
                className="field"
                dir="auto"
                maxLength={24}
                aria-label={`Name of player ${number}`}
                placeholder={`Player ${number}`}
                value={names[seat] ?? ''}
                onChange={({ target }) => onChange({ names: rename(seat, target.value) })}
              />
            </label>
          ))}
        </div>
      )}
    </>
  );
}

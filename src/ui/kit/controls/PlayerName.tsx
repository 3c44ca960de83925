import { PLAYERS } from '../pieces/players';

/** A seat's symbol in its colour, and its name kept apart from the text around it, whatever its script. */
export function PlayerName({ seat, name }: { seat: number; name: string }) {
  return (
    <span className="player-name">
      <span className="player-symbol" style={{ color: PLAYERS[seat]?.color }} aria-hidden="true">
        {PLAYERS[seat]?.symbol}
      </span>
      <bdi>{name}</bdi>
    </span>
  );
}

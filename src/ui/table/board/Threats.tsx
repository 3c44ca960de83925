import { count, TRACK_NAMES, type Track, type View } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { Arrow } from './Arrows';
import { memoByValue } from './memoByValue';
import type { BoardProps, TrackNote } from './props';
import { placesOn } from './routes';
import { em, type Point } from './sites';

/** Open country beside each track, no wider apart than a phone's window. */
const SPOTS: Record<Track | 'town', Point> = {
  town: { x: 465, y: 62 },
  forest: { x: 307, y: 158 },
  mountain: { x: 616, y: 148 },
  highway: { x: 590, y: 545 },
  suburbs: { x: 316, y: 530 },
  tunnel: { x: 440, y: 548 },
};

const levelOf = (moves = Infinity) => (moves <= 2 ? 'danger' : moves <= 4 ? 'warn' : 'calm');

/** An arrow on the link that the leading Zed takes next: the tracks loop, so inward is not always obvious. */
function Heading({ track, moves }: { track: Track; moves: number }) {
  const place = placesOn(track).at(-moves);
  return place && moves > 0 ? <Arrow link={place} look="heading" /> : null;
}

/** A track's one danger cue, for its leading Zed and its Forecast. While both are calm, only a screen reader gets it. */
function Warning({ track, moves, note }: { track: Track | 'town'; moves?: number; note?: TrackNote }) {
  const name = track === 'town' ? 'The town' : TRACK_NAMES[track];
  const levels = [levelOf(moves), note?.level];
  const level = levels.includes('danger') ? 'danger' : levels.includes('warn') ? 'warn' : 'calm';
  const { x, y } = SPOTS[track];
  return (
    <span className={level === 'calm' ? 'unseen' : `board-chip threat is-${level}`} style={{ left: em(x), top: em(y) }}>
      <span>
        <small aria-hidden="true">
          {level === 'danger' && <Icon name="hazard-sign" size={15} />}
          {name}
        </small>
        {moves !== undefined && (
          <span role="img" aria-label={`${name}: the leading Zed is ${count(moves, 'move')} from Town Center`}>
            {count(moves, 'move')} away
          </span>
        )}
        {note && (
          <span className={note.level === 'calm' ? 'unseen' : undefined} role="img" aria-label={note.label}>
            {note.text}
          </span>
        )}
      </span>
    </span>
  );
}

export const Threats = memoByValue(
  ({ tracks, threats, notes }: Pick<View, 'tracks' | 'threats'> & { notes: BoardProps['trackNotes'] }) => (
    <>
      {tracks.map((track) => {
        const moves = threats[track];
        return (
          <div key={track}>
            {moves !== undefined && <Heading track={track} moves={moves} />}
            <Warning track={track} moves={moves} note={notes?.[track]} />
          </div>
        );
      })}
      {notes?.town && <Warning track="town" note={notes.town} />}
    </>
  ),
);

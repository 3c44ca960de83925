import { count, TRACK_NAMES, type Track, type View } from '../../engine/app';
import { Icon } from '../art/Icon';
import { Arrow } from './Arrows';
import { memoByValue } from './memoByValue';
import type { BoardProps } from './props';
import { placesOn } from './routes';
import { em, type Point } from './sites';

/** Each gauge stands where its track enters town; each note by the track's Start. */
const SPOTS: Record<Track, { gauge: Point; note: Point }> = {
  forest: { gauge: { x: 305, y: 326 }, note: { x: 310, y: 146 } },
  mountain: { gauge: { x: 625, y: 326 }, note: { x: 570, y: 140 } },
  highway: { gauge: { x: 625, y: 351 }, note: { x: 538, y: 558 } },
  suburbs: { gauge: { x: 305, y: 351 }, note: { x: 314, y: 535 } },
  tunnel: { gauge: { x: 410, y: 538 }, note: { x: 60, y: 690 } },
};

const levelOf = (moves: number) => (moves <= 2 ? 'danger' : moves <= 4 ? 'warn' : 'calm');
const at = ({ x, y }: Point) => ({ left: em(x), top: em(y) });

/** An arrow on the link that the leading Zed takes next: the tracks loop, so inward is not always obvious. */
function Heading({ track, moves }: { track: Track; moves: number }) {
  const place = placesOn(track).at(-moves);
  return place && moves > 0 ? <Arrow link={place} look={levelOf(moves)} /> : null;
}

function Gauge({ track, moves }: { track: Track; moves: number }) {
  const level = levelOf(moves);
  const label = `${TRACK_NAMES[track]}: the leading Zed is ${count(moves, 'move')} from Town Center`;
  return (
    <span className={`board-chip threat is-${level}`} style={at(SPOTS[track].gauge)} role="img" aria-label={label}>
      <span>
        <Icon name={level === 'danger' ? 'hazard-sign' : 'shambling-zombie'} size={15} />
        {TRACK_NAMES[track]} <b>{moves}</b> away
      </span>
    </span>
  );
}

export const Threats = memoByValue(
  ({ tracks, threats, notes }: Pick<View, 'tracks' | 'threats'> & { notes: BoardProps['trackNotes'] }) =>
    tracks.map((track) => {
      const moves = threats[track];
      const note = notes?.[track];
      return (
        <div key={track}>
          {moves !== undefined && <Heading track={track} moves={moves} />}
          {moves !== undefined && <Gauge track={track} moves={moves} />}
          {note && (
            <span
              className={`board-chip track-note is-${note.level}`}
              style={at(SPOTS[track].note)}
              role="img"
              aria-label={note.label}
            >
              <span>
                <small>
                  {note.level === 'danger' && <Icon name="hazard-sign" size={15} />}
                  {TRACK_NAMES[track]}
                </small>
                {note.text}
              </span>
            </span>
          )}
        </div>
      );
    }),
);

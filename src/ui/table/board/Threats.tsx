import { count, type Place, TRACK_NAMES, type Track, type View } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { isPeople } from '../../kit/pieces/kinds';
import { memoByValue } from './memoByValue';
import type { BoardProps, RiskTag } from './props';
import { alongLink, linkPath, placesOn } from './routes';
import { BOARD, em, isUnderground, pointOf } from './sites';

type Notes = BoardProps['trackNotes'];
type Tagged = RiskTag & { at: Place; track: Track | 'town' };

const MOST_AT_A_PLACE = 2;
const TAG = { halfWidth: 68, height: 19, lift: 49, liftInTown: 92 };

const levelOf = (moves = Infinity) => (moves <= 2 ? 'danger' : moves <= 4 ? 'warn' : 'calm');

/** Each tag goes on the figure at risk. What is true only of a whole track goes on its leading Zed. */
export function tagsOf({ tracks, threats, pieces }: View, notes: Notes): Tagged[] {
  return [...tracks, 'town' as const].flatMap((track) => {
    const places = placesOn(track);
    const lead = track === 'town' ? undefined : places[places.length - (threats[track] ?? places.length)];
    const people = pieces.filter((piece) => isPeople(piece) && places.includes(piece.at));
    return (notes?.[track]?.tags ?? []).map((tag) => {
      const figure = pieces.find((piece) => piece.id === tag.unit && (!isPeople(piece) || people.length === 1));
      return { ...tag, track, at: figure?.at ?? lead ?? 'center' };
    });
  });
}

/** The links from a track's leading Zed to the last figure at risk, and at least the one that it takes next. */
function stretchOf(track: Track, moves: number, tags: Tagged[]): Place[] {
  const ahead = moves > 0 ? placesOn(track).slice(-moves) : [];
  const reach = tags.filter((tag) => tag.track === track).map(({ at }) => ahead.indexOf(at));
  return ahead.slice(0, Math.max(1, ...reach));
}

/** A line with a corner wherever an arrowhead goes. */
const arrowLine = (link: Place) =>
  `M${Array.from({ length: 9 }, (_, step) => alongLink(link, step / 8)).map(({ x, y }) => `${x} ${y}`)}`;

function Tags({ at, tags }: { at: Place; tags: Tagged[] }) {
  const { x, y } = pointOf(at);
  const shown = tags.toSorted((a, b) => Number(b.alarm) - Number(a.alarm)).slice(0, MOST_AT_A_PLACE);
  const left = Math.min(Math.max(x, TAG.halfWidth), BOARD.width - TAG.halfWidth);
  const foot = Math.max(y - (at === 'center' ? TAG.liftInTown : TAG.lift), shown.length * TAG.height + 4);
  return (
    <span
      className={isUnderground({ x, y }) ? 'board-chip risk is-underground' : 'board-chip risk'}
      style={{ left: em(left), top: em(foot) }}
      aria-hidden="true"
    >
      {shown.map(({ text, level, alarm, track }) => (
        <span key={track + text} className={alarm ? 'is-danger is-alarm' : `is-${level}`}>
          {level === 'danger' && <Icon name="hazard-sign" size={15} />}
          {text}
        </span>
      ))}
    </span>
  );
}

/** Danger on the rails and on the figures, from the leading Zeds and the Forecast. A screen reader gets it all in words. */
export const Threats = memoByValue(
  ({ tracks, threats, notes, tags }: Pick<View, 'tracks' | 'threats'> & { notes: Notes; tags: Tagged[] }) => (
    <>
      <svg className="board-sheet" viewBox={`0 0 ${BOARD.width} ${BOARD.withTunnel}`} aria-hidden="true">
        {tracks.map((track) => {
          const levels = [levelOf(threats[track]), notes?.[track]?.level];
          const level = levels.includes('danger') ? 'danger' : levels.includes('warn') && 'warn';
          const links = stretchOf(track, threats[track] ?? 0, tags);
          const d = links.map(linkPath).join('');
          return (
            level && (
              <g key={track} className={`peril is-${level}`}>
                <marker id={`peril-${track}`} orient="auto" overflow="visible">
                  <path className="peril-arrow" d="M-3-6 3 0-3 6" />
                </marker>
                <path className="peril-edge" d={d} />
                <path className="peril-bed" d={d} />
                <path d={links.map(arrowLine).join('')} markerMid={`url(#peril-${track})`} />
              </g>
            )
          );
        })}
      </svg>
      {[...new Set(tags.map(({ at }) => at))].map((place) => (
        <Tags key={place} at={place} tags={tags.filter(({ at }) => at === place)} />
      ))}
      {[...tracks, 'town' as const].flatMap((track) => {
        const moves = track === 'town' ? undefined : threats[track];
        const lead =
          track !== 'town' &&
          moves !== undefined &&
          `${TRACK_NAMES[track]}: the leading Zed is ${count(moves, 'move')} from Town Center`;
        return [lead, notes?.[track]?.label].map(
          (label) => label && <span key={label} className="unseen" role="img" aria-label={label} />,
        );
      })}
    </>
  ),
);

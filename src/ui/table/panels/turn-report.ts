import {
  count,
  type Frame,
  isFighter,
  isFoe,
  isInPlay,
  isZed,
  list,
  type Piece,
  placeName,
  TRACK_NAMES,
  total,
  trackOf,
  type View,
} from '../../../engine/app';
import { capital } from '../../kit/controls/words';

/** Worst first. */
const RANKS = [
  'goal',
  'dead',
  'refugees',
  'down',
  'wreck',
  'super-zed',
  'village',
  'outbreak',
  'chaos',
  'hurt',
  'advance',
  'arrival',
  'destroyed',
] as const;
const MOST_ITEMS = 3;

export interface Item {
  rank: (typeof RANKS)[number];
  title: string;
  detail?: string | undefined;
  /** Its picture, where it is about one unit. */
  piece?: Piece | undefined;
}

/** A unit that has left the board is still on the table of its event. */
const pieceOf = (frame: Frame, now: View) => {
  const isIt = ({ id }: Piece) => id === frame.event.units[0];
  return now.pieces.find(isIt) ?? frame.view.pieces.find(isIt);
};

const placeOf = ({ event }: Frame) => placeName(event.spaces[0] ?? '');

function goalsLost([first]: Frame[], now: View): Item[] {
  const failed = ({ goals }: View) => goals.filter(({ stake, status }) => stake === 'side' && status === 'failed');
  return failed(now)
    .filter(({ id }) => first && !failed(first.view).some((goal) => goal.id === id))
    .map(({ title }) => ({ rank: 'goal', title: 'A goal is lost', detail: title }));
}

/** A unit's fall and what became of it are one item. */
function losses(turn: Frame[], now: View): Item[] {
  return turn.flatMap((frame, at): Item | Item[] => {
    const { harm, event } = frame;
    if (!harm || turn.slice(0, at).some((earlier) => earlier.harm?.of === harm.of)) return [];
    const { kind, says } = harm;
    if (kind !== 'down' && kind !== 'dead' && kind !== 'refugees' && kind !== 'wreck') return [];
    const piece = now.pieces.find(({ id }) => id === harm.of);
    const buried = piece?.at === 'cemetery';
    const fate = event.type === 'killed' && piece && (buried || piece.at === 'hospital');
    const rank = kind === 'down' && buried ? 'dead' : kind === 'refugees' && !buried ? 'down' : kind;
    const detail = fate ? `At ${placeOf(frame)}. Now in ${placeName(piece.at)}` : `At ${placeOf(frame)}`;
    return { rank, title: says, detail, piece };
  });
}

/** Each new foe, as the Outbreak that brought it if one did. */
function arrivals(turn: Frame[], now: View): Item[] {
  const outbreaks = turn.filter(({ harm, event }) => harm?.kind === 'outbreak' && event.drama);
  const entered = turn.flatMap((frame): Item | Item[] => {
    const piece = frame.event.type === 'enter' && pieceOf(frame, now);
    if (!piece || !isFoe(piece)) return [];
    const cause = outbreaks.findIndex(({ event }) => event.rule === frame.event.rule);
    const title = cause < 0 ? undefined : outbreaks.splice(cause, 1)[0]?.event.drama?.title;
    const rank = piece.role === 'super-zed' ? 'super-zed' : title ? 'outbreak' : 'arrival';
    return { rank, title: `${title ?? 'New'}: ${piece.name}`, detail: `At ${placeOf(frame)}`, piece };
  });
  return [...entered, ...outbreaks.map(({ event }): Item => ({ rank: 'outbreak', title: event.drama?.title ?? '' }))];
}

function chaos(turn: Frame[], now: View): Item[] {
  return turn.flatMap(({ harm, event: { drama } }, at): Item | Item[] => {
    if (harm?.kind !== 'chaos' || turn.slice(0, at).some((earlier) => earlier.harm?.of === harm.of)) return [];
    return {
      rank: drama ? 'village' : 'chaos',
      title: drama?.title ?? harm.says,
      detail: `${now.chaosPool} Chaos to spare`,
    };
  });
}

/** Fighters who are still up, the one nearest to going down first. */
function hurt(turn: Frame[], now: View): Item[] {
  const left = ({ hitsPerSide, hits }: Piece) => total(hitsPerSide) - hits;
  const standing = now.pieces.filter((piece) => isFighter(piece) && !turn.some(({ harm }) => harm?.of === piece.id));
  return standing
    .sort((a, b) => left(a) - left(b))
    .flatMap((piece): Item | Item[] => {
      const own = turn.map(({ event }) => event).filter(({ units }) => units.includes(piece.id));
      const hits = total(own.map((event) => (event.type === 'hits' ? event.hits : 0)));
      const retreat = own.findLast((event) => event.type === 'move' && event.how === 'retreat')?.spaces.at(-1);
      if (hits === 0 && !retreat) return [];
      const title = `${piece.name}: ${retreat ? `driven back to ${placeName(retreat)}` : count(hits, 'Hit')}`;
      const detail = piece.hits > 0 ? `${count(left(piece), 'Hit')} from going down` : 'Unhurt';
      return { rank: 'hurt', title, detail, piece };
    });
}

function advance(turn: Frame[], now: View): Item[] {
  const walks = turn.filter(({ event }) => event.type === 'move' && event.how === 'advance');
  const zeds = walks.filter((frame) => isZed(pieceOf(frame, now) ?? { role: 'looters' }));
  const tracks = [...new Set(zeds.flatMap(({ event }) => trackOf(event.spaces[0] ?? '') ?? []))];
  if (tracks.length === 0) return [];
  const moves = Object.values(now.threats);
  const detail = moves.length > 0 ? `The nearest are ${count(Math.min(...moves), 'move')} from Town Center` : undefined;
  return [{ rank: 'advance', title: `Zeds advance: ${list(tracks.map((track) => TRACK_NAMES[track]))}`, detail }];
}

function destroyed(turn: Frame[], now: View): Item[] {
  return turn.flatMap((frame): Item | Item[] => {
    const { event, harm } = frame;
    // A Spreader may slip away after all.
    const isBack = now.pieces.some((piece) => piece.id === event.units[0] && isInPlay(piece));
    if (event.type !== 'killed' || harm || isBack) return [];
    return { rank: 'destroyed', title: event.text.replace(/\.$/, ''), detail: `At ${placeOf(frame)}` };
  });
}

/** The worst that a turn has brought, where `now` is the table after it. Among like things a Hero comes first. */
export function reportOf(turn: Frame[], now: View): Item[] {
  const isHero = ({ piece }: Item) => Number(piece?.role === 'hero');
  return [goalsLost, losses, arrivals, chaos, hurt, advance, destroyed]
    .flatMap((find) => find(turn, now))
    .sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank) || isHero(b) - isHero(a))
    .slice(0, MOST_ITEMS)
    .map((item) => ({ ...item, title: capital(item.title) }));
}

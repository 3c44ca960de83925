import type { Place } from '../../../engine/app';
import { alongLink, linkBetween } from './routes';
import { em } from './sites';

/** An arrow on the link that leads inward from `link`. */
function Arrow({ link, outward }: { link: Place; outward: boolean }) {
  const [tail, tip] = [alongLink(link, outward ? 0.56 : 0.52), alongLink(link, outward ? 0.5 : 0.58)];
  const angle = Math.atan2(tip.y - tail.y, tip.x - tail.x);
  return (
    <svg
      className="link-arrow"
      style={{ left: em(tip.x), top: em(tip.y), rotate: `${angle}rad` }}
      viewBox="-14 -14 28 28"
      aria-hidden="true"
    >
      <path d="M-11-11H0L10 0 0 11H-11L-2 0Z" />
    </svg>
  );
}

/** The way that a coach asks a piece to go. The link to Town Center is too short for an arrow. */
export default function Trail({ places }: { places: Place[] }) {
  return places.map((from, index) => {
    const to = places[index + 1] ?? from;
    const link = from === 'center' || to === 'center' ? undefined : linkBetween(from, to);
    return link && <Arrow key={link} link={link} outward={link === to} />;
  });
}

import { useEffect, useRef } from 'react';
import { NIGHTS } from '../../../campaign/nights/all-nights';
import { mostStars } from '../../../campaign/nights/campaign';
import type { Night } from '../../../campaign/nights/night';
import { href } from '../../kit/navigation';
import { Stars } from '../../table/goals/Stars';
import { nightAddress } from './address';
import { nightPicture } from './pictures';

const STOPS_IN_ROW = 5;

interface LineProps {
  chosen: Night;
  stars: Record<string, number>;
  flagOf(night: Night): string | false;
}

/** The Nights as stops on a railway that winds down the screen. */
export function Line({ chosen, stars, flagOf }: LineProps) {
  const line = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const stop = line.current?.children[NIGHTS.indexOf(chosen)];
    stop?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [chosen]);
  return (
    <ol ref={line} className="night-line bare" aria-label="Nights">
      {NIGHTS.map((night, index) => {
        const [row, along] = [Math.floor(index / STOPS_IN_ROW), index % STOPS_IN_ROW];
        const back = row % 2 === 1;
        const bends = along === STOPS_IN_ROW - 1 && index < NIGHTS.length - 1;
        const won = stars[night.id] ?? 0;
        const flag = flagOf(night);
        return (
          <li
            key={night.id}
            className={bends ? (back ? 'bends left' : 'bends') : undefined}
            style={{ gridRow: row + 1, gridColumn: back ? STOPS_IN_ROW - along : along + 1 }}
          >
            {/* Looking along the line adds nothing to the browser's history. */}
            <button
              type="button"
              className={won > 0 ? 'stop is-won' : 'stop'}
              aria-current={night === chosen}
              onClick={() => location.replace(href(nightAddress(night.id)))}
            >
              <img src={nightPicture(night.id)} alt="" />
              <span className="stop-number">{index + 1}</span> <b>{night.title}</b>{' '}
              <Stars won={won} of={mostStars(night)} /> {flag && <span className="stop-flag">{flag}</span>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

import { DRILLS } from '../../../../learn/drills/all-drills';
import { isMastered, MASTERY, type Tally } from '../../../../learn/drills/schedule';
import { useDrills } from '../../../../store/drills';
import { href } from '../../../kit/navigation';

const MODULES = { trains: 'Freight Trains', rumors: 'Rumor Mill' };

function sayTally(tally?: Tally) {
  if (!tally) return 'Not asked yet';
  const standing = isMastered(tally) ? 'Mastered' : tally.streak > 0 ? `${tally.streak} in a row` : 'Missed last time';
  return `${standing} · ${tally.right} of ${tally.asked} right`;
}

/** Which rules the player has mastered. */
export function Chart() {
  const tallies = useDrills((stored) => stored.tallies);
  return (
    <div className="drill-chart">
      {Object.entries(MODULES).map(([module, title]) => {
        const drills = DRILLS.filter((drill) => drill.module === module);
        return (
          <section key={module} className="sheet" aria-label={title}>
            <header>
              <h2 className="stencil">{title}</h2>
              <p className="caption">
                {drills.filter(({ id }) => isMastered(tallies[id])).length} of {drills.length} mastered
              </p>
            </header>
            <ul className="bare">
              {drills.map(({ id, title }) => (
                <li key={id}>
                  <a
                    className="button"
                    href={href(`drills/${id}`)}
                    data-missed={tallies[id]?.streak === 0 || undefined}
                  >
                    <span>
                      {title} <small>{sayTally(tallies[id])}</small>
                    </span>
                    <span className="drill-pips" aria-hidden="true">
                      {Array.from({ length: MASTERY }, (_, pip) => (
                        <i key={pip} data-right={pip < (tallies[id]?.streak ?? 0) || undefined} />
                      ))}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

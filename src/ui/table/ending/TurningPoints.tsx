import type { EndingView, View } from '../../../engine/app';
import type { LogLine } from '../../../store/log';
import { Icon } from '../../kit/art/Icon';
import { turningPoints } from './turning-points';

export function TurningPoints({ log, view, ending }: { log: LogLine[]; view: View; ending: EndingView }) {
  const points = turningPoints(log, ending.outcome);
  if (points.length === 0) return null;
  return (
    <section className="turning-points">
      <h3 className="caption">Turning points</h3>
      <ol className="bare">
        {points.map(({ headline, icon, good, round, text, place }) => {
          const where = view.spaces.find(({ id }) => id === place)?.name;
          return (
            <li key={headline} className={good ? 'good' : 'bad'}>
              <Icon name={icon} size={44} />
              <div>
                <h4>{headline}</h4>
                <p>{text}</p>
                <small>
                  Round {round}
                  {where && ` · ${where}`}
                </small>
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

import { DAILY_BREAD } from '../../../campaign/week/dawn';
import { Icon } from '../../kit/art/Icon';

const STEPS = [
  [
    'claw-hammer',
    'By day',
    `Spend Supplies on jobs, and pick one of three errands. The town eats ${DAILY_BREAD} a day.`,
  ],
  ['moon', 'By night', 'Hold out until dawn. A met errand pays its reward; a missed one spreads Chaos.'],
  ['sunrise', 'At dawn', 'Rumors, wrecks, Chaos and the dead all stay. Hold Sunday to win.'],
] as const;

export function HowItGoes() {
  return (
    <ul className="week-how bare">
      {STEPS.map(([icon, when, what]) => (
        <li key={when}>
          <Icon name={icon} size={30} />
          <p>
            <b>{when}.</b> {what}
          </p>
        </li>
      ))}
    </ul>
  );
}

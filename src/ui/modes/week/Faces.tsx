import { titleOf } from '../../../campaign/week/errands/errand';
import { sayReward } from '../../../campaign/week/rewards';
import type { Reward } from '../../../campaign/week/week';
import { entryOf } from '../../../engine/app';
import CardArt from '../../kit/art/CardArt';
import { Icon } from '../../kit/art/Icon';
import Portrait from '../../kit/art/Portrait';
import { rumorTitle } from './words';

export const Face = ({ is }: { is: string }) => <Portrait of={{ is, icon: entryOf('unit', is)?.icon ?? 'person' }} />;

export const RumorArt = ({ rumor }: { rumor: string }) => <CardArt card={{ kind: 'rumor', id: rumor }} />;

/** A portrait, with a line on what they are good at. */
export function Introduction({ is }: { is: string }) {
  return (
    <span className="week-intro">
      <Face is={is} />
      <span>
        <b>{titleOf(is)}</b> <span>{entryOf('unit', is)?.summary}</span>
      </span>
    </span>
  );
}

export function RumorCard({ rumor }: { rumor: string }) {
  return (
    <span className="week-rumor-card">
      <RumorArt rumor={rumor} />
      <b>{rumorTitle(rumor)}</b> <span>{entryOf('rumor', rumor)?.summary}</span>
    </span>
  );
}

const REWARD_ICONS = {
  rumor: 'magnifying-glass',
  fires: 'fire-extinguisher',
  medicine: 'syringe',
  train: 'steam-locomotive',
  stores: 'canned-fish',
  glory: 'laurels-trophy',
};

const iconOf = (reward: Exclude<Reward, { is: 'recruit' }>) =>
  reward.is === 'stores' && reward.ammo > reward.supplies ? 'heavy-bullets' : REWARD_ICONS[reward.is];

export function Rewards({ rewards }: { rewards: Reward[] }) {
  const [first] = rewards;
  if (!first) return null;
  return (
    <span className="week-reward" data-reward={first.is}>
      {first.is === 'recruit' ? <Face is={first.unit} /> : <Icon name={iconOf(first)} size={38} />}
      <span>
        <span className="unseen">Reward: </span>
        <b>{sayReward(first)}</b> {rewards.length > 1 && <span>and {rewards.slice(1).map(sayReward).join(', ')}</span>}
      </span>
    </span>
  );
}

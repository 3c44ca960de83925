import { type Chance, count, list, MAX_STOCK, RUMORS, shuffled } from '../../engine/app';
import { titleOf } from './errands/errand';
import { douse, enlist, firesOf, HEROES, HEROICS, heroesOf, teamOf, unfoundRumors, wrecksOf } from './town';
import type { Dawn, Reward, Town } from './week';

export const MOST_HEROES = 4;
const RUMORS_OFFERED = 3;

const STORES: Reward = { is: 'stores', supplies: 4, ammo: 3 };
/** What the dangerous errand pays on top. */
const BONUS: Reward = { is: 'stores', supplies: 2, ammo: 2 };

/** A Place rumor has to be found where it stands. */
const portable = (town: Town) => unfoundRumors(town).filter((id) => RUMORS.get(id)?.type !== 'place');

/** The rewards that would do this town some good, each of another kind. */
export function rewardsFor(chance: Chance, town: Town): Reward[] {
  const strangers = (kinds: string[]) =>
    shuffled(
      chance,
      kinds.filter((kind) => !town.units[kind]),
    );
  const [unit] = [...(heroesOf(town).length < MOST_HEROES ? strangers(HEROES) : []), ...strangers(HEROICS)];
  const [train] = wrecksOf(town);
  const fires = Math.min(2, firesOf(town).length);
  const rewards: (Reward | false)[] = [
    !!unit && { is: 'recruit', unit },
    portable(town).length >= RUMORS_OFFERED && { is: 'rumor' },
    fires === 2 && { is: 'fires', count: fires },
    !!train && { is: 'train', train },
    STORES,
  ];
  const useful = shuffled(
    chance,
    rewards.filter((reward) => reward !== false),
  );
  return [...useful, { is: 'stores', supplies: 7, ammo: 0 }, { is: 'stores', supplies: 0, ammo: 5 }];
}

export const withBonus = (reward: Reward): Reward[] =>
  reward.is === 'stores' && BONUS.is === 'stores'
    ? [{ ...reward, supplies: reward.supplies + BONUS.supplies, ammo: reward.ammo + BONUS.ammo }]
    : [reward, BONUS];

export function sayReward(reward: Reward): string {
  switch (reward.is) {
    case 'recruit':
      return `${titleOf(reward.unit)} ${HEROES.includes(reward.unit) ? 'joins' : 'join'} you`;
    case 'rumor':
      return 'A rumor of your choice';
    case 'fires':
      return reward.count === 1 ? 'The nearest fire goes out' : `The ${reward.count} nearest fires go out`;
    case 'train':
      return `${titleOf(reward.train)} back on its rails`;
    case 'stores':
      return list([
        ...(reward.supplies > 0 ? [count(reward.supplies, 'Supply', 'Supplies')] : []),
        ...(reward.ammo > 0 ? [`${reward.ammo} Ammo`] : []),
      ]);
    case 'glory':
      return count(reward.points, 'point');
  }
}

/** The Night may have brought the recruit, put out the fires or found the last rumors. Stores are then paid instead. */
function stillDue(town: Town, reward: Reward): Reward {
  const fires = firesOf(town).length;
  if (reward.is === 'fires') return fires > 0 ? { ...reward, count: Math.min(reward.count, fires) } : STORES;
  const moot =
    (reward.is === 'recruit' && town.units[reward.unit]) || (reward.is === 'rumor' && portable(town).length === 0);
  return moot ? STORES : reward;
}

export function pay(chance: Chance, town: Town, dawn: Dawn, promised: Reward): void {
  const reward = stillDue(town, promised);
  if (reward.is === 'recruit') enlist(town, reward.unit);
  if (reward.is === 'train') town.units[reward.train] = { at: 'center' };
  if (reward.is === 'rumor') dawn.offered = shuffled(chance, portable(town)).slice(0, RUMORS_OFFERED);
  if (reward.is === 'fires') {
    dawn.doused = firesOf(town).slice(0, reward.count);
    for (const place of dawn.doused) douse(town, place);
  }
  if (reward.is !== 'stores') return void dawn.paid.push(reward);
  const supplies = Math.min(reward.supplies, MAX_STOCK - town.supplies);
  const ammo = Math.min(reward.ammo, MAX_STOCK - town.ammo);
  town.supplies += supplies;
  town.ammo += ammo;
  if (supplies + ammo > 0) dawn.paid.push({ is: 'stores', supplies, ammo });
}

/** An item goes to a Hero if there is one, and can be handed on by day. */
export function giveRumor(town: Town, rumor: string): void {
  const [holder] = [...heroesOf(town), ...teamOf(town)];
  town.rumors[rumor] = RUMORS.get(rumor)?.type === 'attach' ? `held:${holder?.id}` : 'hand';
}

import { type Chance, count, isSame, list, MAX_STOCK, must, RUMORS, shuffled } from '../../engine/app';
import { type ErrandKind, titleOf } from './errands/errand';
import { douse, enlist, firesOf, HEROES, HEROICS, heroesOf, teamOf, unfoundRumors, wrecksOf } from './town';
import type { Dawn, Reward, Town } from './week';

export const MOST_HEROES = 4;
const RUMORS_OFFERED = 3;

const CURE = 4;
/** With this much in store, more of it is no reward. */
const PLENTY = 8;

/** So many stores, of what the town is short of. */
function stores({ supplies, ammo }: Town, amount: number): Reward & { is: 'stores' } {
  const share = ammo >= PLENTY && ammo > supplies ? 0 : supplies >= PLENTY ? 1 : 0.45;
  const rounds = Math.round(amount * share);
  return { is: 'stores', supplies: amount - rounds, ammo: rounds };
}

/** What an errand pays in stores, and what the dangerous one pays on top. */
const [LOAD, BONUS] = [7, 4];

/** The rank of a Hero. */
const PRIZE = 3;
const RANKS = { rumor: 2, recruit: 2, train: 1, fires: 1, medicine: 1, stores: 0, glory: 0 };
const rankOf = (reward: Reward) => (reward.is === 'recruit' && HEROES.includes(reward.unit) ? PRIZE : RANKS[reward.is]);

/** A Place rumor has to be found where it stands. */
const portable = (town: Town) => unfoundRumors(town).filter((id) => RUMORS.get(id)?.type !== 'place');

/** The rewards that would do this town some good, each of another kind. */
function usefulTo(chance: Chance, town: Town): Reward[] {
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
    town.infection >= CURE && { is: 'medicine', cure: CURE },
    stores(town, LOAD),
  ];
  const useful = shuffled(
    chance,
    rewards.filter((reward) => reward !== false),
  );
  const others: Reward[] = [
    { is: 'stores', supplies: LOAD, ammo: 0 },
    { is: 'stores', supplies: 0, ammo: LOAD },
    { is: 'stores', supplies: 4, ammo: 3 },
  ];
  return [...useful, ...others.filter((other) => !useful.some((reward) => isSame(reward, other)))];
}

/** A Hero is a prize in itself. Anything else gets stores on top. */
function withBonus(town: Town, reward: Reward): Reward[] {
  const bonus = stores(town, BONUS);
  if (rankOf(reward) === PRIZE) return [reward];
  return reward.is === 'stores'
    ? [{ ...reward, supplies: reward.supplies + bonus.supplies, ammo: reward.ammo + bonus.ammo }]
    : [reward, bonus];
}

/** What each errand pays. The `risky` one has the best, so that no day offers the most for the least. */
export function rewardsFor(chance: Chance, town: Town, errands: readonly ErrandKind[], risky: number): Reward[][] {
  const useful = usefulTo(chance, town);
  const left = [...useful.splice(0, errands.length).sort((a, b) => rankOf(b) - rankOf(a)), ...useful];
  const take = ({ brings }: ErrandKind) => {
    const fitting = left.findIndex(({ is }) => is !== brings);
    return must(left.splice(Math.max(0, fitting), 1)[0], 'a reward');
  };
  const best = take(must(errands[risky], 'an errand'));
  return errands.map((kind, index) => (index === risky ? withBonus(town, best) : [take(kind)]));
}

export function sayReward(reward: Reward): string {
  switch (reward.is) {
    case 'recruit':
      return `${titleOf(reward.unit)} ${HEROES.includes(reward.unit) ? 'joins' : 'join'} you`;
    case 'rumor':
      return 'A rumor of your choice';
    case 'fires':
      return reward.count === 1 ? 'The nearest fire goes out' : `The ${reward.count} nearest fires go out`;
    case 'medicine':
      return `Medicine for ${reward.cure} Infection`;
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

/** The Night may have brought the recruit, put out the fires, ended the fever or found the last rumors. Stores are then paid instead. */
function stillDue(town: Town, reward: Reward): Reward {
  const [fires, instead] = [firesOf(town).length, stores(town, LOAD)];
  if (reward.is === 'fires') return fires > 0 ? { ...reward, count: Math.min(reward.count, fires) } : instead;
  if (reward.is === 'medicine')
    return town.infection > 0 ? { ...reward, cure: Math.min(reward.cure, town.infection) } : instead;
  const moot =
    (reward.is === 'recruit' && town.units[reward.unit]) || (reward.is === 'rumor' && portable(town).length === 0);
  return moot ? instead : reward;
}

export function pay(chance: Chance, town: Town, dawn: Dawn, promised: Reward): void {
  const reward = stillDue(town, promised);
  if (reward.is === 'recruit') enlist(town, reward.unit);
  if (reward.is === 'train') town.units[reward.train] = { at: 'center' };
  if (reward.is === 'medicine') town.infection -= reward.cure;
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

import { type Chance, must, randomBelow, shuffled } from '../../engine/app';
import { ERRANDS } from './errands/all-errands';
import type { ErrandKind } from './errands/errand';
import { Layout } from './layout';
import { rewardsFor } from './rewards';
import { setPieceOf } from './sundays';
import { tierOf } from './tiers';
import { chanceFor, SUPER_ZEDS, unfoundRumors } from './town';
import { type Errand, type Reward, SUNDAY, type Week } from './week';

/**
 * By day: how many Zeds come, how near the first on a track may begin, how many weak counters stay in the bag, and how
 * many rumors lie face down. Those are few, so that a Week finds about ten and each builds another town.
 */
const HORDES = [
  { zeds: 3, nearest: 4, spared: 0, hidden: 2 },
  { zeds: 4, nearest: 3, spared: 0, hidden: 2 },
  { zeds: 5, nearest: 3, spared: 3, hidden: 1 },
  { zeds: 6, nearest: 3, spared: 6, hidden: 1 },
  { zeds: 7, nearest: 3, spared: 9, hidden: 1 },
  { zeds: 8, nearest: 3, spared: 12, hidden: 1 },
  { zeds: 9, nearest: 3, spared: 15, hidden: 1 },
];
const MORE_IF_DANGEROUS = 1;
const OFFERS = 3;
const SUNDAY_ROUNDS = 6;
const GLORY = 10;

type Morning = Pick<Week, 'seed' | 'tier' | 'day' | 'town' | 'sunday'>;

/** An errand with all that the Night lays out for it. */
export function dealErrand(
  chance: Chance,
  morning: Morning,
  kind: ErrandKind,
  dangerous: boolean,
): Omit<Errand, 'rewards'> {
  const { town, day, sunday } = morning;
  const tier = tierOf(morning);
  const { zeds, nearest, spared, hidden } = must(HORDES[day], 'a day');
  const layout = new Layout(chance, town, spared + tier.stronger);
  const {
    aim,
    briefings,
    card,
    rounds = layout.pick([4, 5]),
  } = kind.lay({ layout, town, day, dangerous, menace: Number(day >= tier.gentleDays) + Number(dangerous) });
  if (day === SUNDAY) setPieceOf(morning).lay(layout, sunday);
  if (day >= tier.superZedsFrom) {
    const is = layout.pick(SUPER_ZEDS.filter((other) => other !== sunday.superZed));
    layout.addZedBeyond(must(layout.tracks()[0], 'a track'), nearest, { is });
  }
  for (
    let left = Math.round(zeds * tier.horde) + (dangerous ? MORE_IF_DANGEROUS : 0) - layout.zedCount;
    left > 0;
    left--
  ) {
    const lairs = layout
      .tracks()
      .map((track) => layout.lairs(track, nearest))
      .find(({ length }) => length > 0);
    if (lairs) layout.addZed(layout.pick(day === SUNDAY ? lairs.slice(0, 2) : lairs));
  }
  const rumors = Math.min(hidden, unfoundRumors(town).length);
  for (const track of layout.tracks()) if (layout.faceDown.length < rumors) layout.addRumor(track, 1, 3);
  const { units, faceDown, away } = layout;
  const briefing = layout.pick(briefings);
  return {
    kind: kind.id,
    title: kind.title,
    briefing,
    aim,
    rounds: day === SUNDAY ? SUNDAY_ROUNDS : rounds,
    ...(card && { card }),
    dangerous,
    units,
    faceDown,
    away,
  };
}

/** Three errands of different kinds, and not last Night's if there are enough others. */
export function errandsFor(week: Morning & Pick<Week, 'dawns'>): Errand[] {
  const { town, day, dawns } = week;
  const chance = chanceFor(week, day, 'errands');
  const isStale = ({ id }: ErrandKind) => Number(id === dawns.at(-1)?.errand.kind);
  const kinds = shuffled(
    chance,
    ERRANDS.filter(({ fits }) => fits(town)),
  ).sort((a, b) => isStale(a) - isStale(b));
  const offered = kinds.slice(0, OFFERS);
  const risky = randomBelow(chance, OFFERS);
  const rewards = rewardsFor(chance, town, offered, risky);
  return offered.map((kind, index) => {
    const dangerous = index === risky;
    const glory: Reward = { is: 'glory', points: dangerous ? 2 * GLORY : GLORY };
    const paid = day === SUNDAY ? [glory] : must(rewards[index], 'a reward');
    return { ...dealErrand(chance, week, kind, dangerous), rewards: paid };
  });
}

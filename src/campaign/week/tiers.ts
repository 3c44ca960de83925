export interface Tier {
  title: string;
  /** What it adds to the tier below. */
  hardship: string;
  stores: { supplies: number; ammo: number };
  /** What arrives from outside each morning. */
  relief: { supplies: number; ammo: number; cure: number };
  /** How many more of the weakest Zed counters stay in the bag. */
  stronger: number;
  /** What the number of Zeds is multiplied by. */
  horde: number;
  /** For so many days the errands come in their mildest form. */
  gentleDays: number;
  startsWrecked: boolean;
  /** The first day on which a Super-Zed walks with the others. */
  superZedsFrom: number;
  jobs: number;
}

const THURSDAY = 3;

const RELIEF: Tier = {
  title: 'Relief Column',
  hardship:
    'Fewer Zeds, milder errands, full stores, and each morning 3 Supplies, 3 Ammo and medicine for 3 Infection.',
  stores: { supplies: 10, ammo: 6 },
  relief: { supplies: 3, ammo: 3, cure: 3 },
  stronger: 0,
  horde: 0.5,
  gentleDays: 7,
  startsWrecked: false,
  superZedsFrom: Infinity,
  jobs: 2,
};

const HARDSHIPS: (Partial<Tier> & Pick<Tier, 'title' | 'hardship'>)[] = [
  {
    title: 'On Our Own',
    hardship: 'The whole horde, fewer stores, and no help from outside.',
    horde: 1,
    gentleDays: 2,
    stores: { supplies: 6, ammo: 3 },
    relief: { supplies: 0, ammo: 0, cure: 0 },
  },
  {
    title: 'The Strong Ones',
    hardship: 'The Zeds are stronger, and there are more of them.',
    stronger: 6,
    horde: 1.5,
  },
  { title: 'Off the Rails', hardship: 'One train begins the Week wrecked.', startsWrecked: true },
  { title: 'Something Worse', hardship: 'From Thursday on, a Super-Zed comes every Night.', superZedsFrom: THURSDAY },
  { title: 'Too Few Hands', hardship: 'Only one job a day.', jobs: 1 },
];

export const TIERS: Tier[] = [
  RELIEF,
  ...HARDSHIPS.map((_, index): Tier => Object.assign({ ...RELIEF }, ...HARDSHIPS.slice(0, index + 1))),
];

export const tierOf = ({ tier }: { tier: number }): Tier => TIERS[tier] ?? RELIEF;

/** Tiers 0 and 1 are open from the start, and a win opens the next. */
export const highestOpen = (tiersWon: readonly number[]): number =>
  Math.min(TIERS.length - 1, Math.max(1, ...tiersWon.map((tier) => tier + 1)));

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { chanceOf } from '../../engine/app';

/** The soak's own seeded choices, apart from the game's dice. */
export function luckOf(seed: number) {
  const generator = xoroshiro128plusFromState(chanceOf(-1 - seed).rng);
  const between = (low: number, high: number): number => uniformInt(generator, low, high);
  const take = <Item>(items: Item[]): Item | undefined =>
    items.length > 0 ? items.splice(between(0, items.length - 1), 1)[0] : undefined;
  const some = <Item>(items: readonly Item[], most: number): Item[] => {
    const rest = [...items];
    return Array.from({ length: Math.min(most, rest.length) }, () => take(rest)).filter((item) => item !== undefined);
  };
  return { between, take, some, oneIn: (odds: number): boolean => between(1, odds) === 1 };
}

export type Luck = ReturnType<typeof luckOf>;

import type { Sketch } from '../sketch/sketch';
import { Judge } from './judge';
import { chanceFrom, type Network, worthFrom } from './network';

/**
 * The weights learn from a quick advisor that tries things out. The Hint's meets only this share of its dangers.
 * `npm run match` shows how well that fits.
 */
const DANGER_LEFT = 0.7;

/** Estimates the Hint's chance of winning, and nothing else: care for Refugees would bend that. */
export class SoberJudge extends Judge {
  constructor(network: Network) {
    super(network, [], false);
  }

  override worth(sketch: Sketch): number {
    return worthFrom(chanceFrom(super.worth(sketch)) ** DANGER_LEFT);
  }
}

import { mean } from '../../advisor/mean';
import { HINT_STRENGTH, mindOf, TUNING_STRENGTH } from '../../advisor/mind';
import { playOut } from '../../advisor/play-out';
import { sketchOf } from '../../advisor/sketch/sketch';
import { chanceFrom, Network, type Weights } from '../../advisor/value/network';
import { SoberJudge } from '../../advisor/value/sober-judge';
import { seedsFrom } from '../cores';
import { type Fixture, KINDS, matchFixture, playFixture } from './fixtures';

/** One fixture, to be played by one side. */
export interface Leg {
  weights: Weights;
  fixture: Fixture;
  quick: boolean;
}

export interface LegResult {
  won: boolean;
  /** Of a full game: its estimated chance of winning at the end of each Action Phase. */
  estimates: number[];
}

export function playLeg({ weights, fixture, quick }: Leg): LegResult {
  const network = new Network(weights);
  const [mind, sober] = [mindOf(quick ? TUNING_STRENGTH : HINT_STRENGTH, network), new SoberJudge(network)];
  const estimates: number[] = [];
  const won = playFixture(
    fixture,
    (start) =>
      playOut(start, mind, (table, { type }) => {
        if (fixture.kind === 'full' && type === 'end-phase' && table.world.phase === 'action')
          estimates.push(chanceFrom(sober.worth(sketchOf(table))));
      }).world,
  );
  return { won, estimates };
}

export interface Match {
  challenger: Weights;
  holder: Weights;
  kinds: readonly Fixture['kind'][];
  /** Of each kind. */
  games: number;
  seed: number;
  quick: boolean;
}

/** Each fixture twice: by the challenger, then by the holder. */
export const legsOf = ({ challenger, holder, kinds, games, seed, quick }: Match): Leg[] =>
  kinds.flatMap((kind) =>
    seedsFrom(seed, games).flatMap((one) =>
      [challenger, holder].map((weights) => ({ weights, fixture: matchFixture(kind, one), quick })),
    ),
  );

/** The challenger's lead, seed by seed, with the normal 95% interval of its mean. */
export function standingOf(pairs: readonly (readonly [challenger: boolean, holder: boolean])[]) {
  const leads = pairs.map(([challenger, holder]) => Number(challenger) - Number(holder));
  const lead = mean(leads);
  const variance = mean(leads.map((one) => (one - lead) ** 2)) / Math.max(1, leads.length - 1);
  // A few games that all come out alike prove little, so the spread is never less than one game's.
  const half = 1.96 * Math.max(Math.sqrt(variance), 1 / leads.length);
  return {
    games: pairs.length,
    challenger: pairs.filter(([won]) => won).length,
    holder: pairs.filter(([, won]) => won).length,
    lead,
    interval95: [Math.max(-1, lead - half), Math.min(1, lead + half)],
  };
}

/** A match that leaves room for this much of a deficit is too short to tell. */
const DOUBT = 0.1;

export const isNoWeaker = ({ lead, interval95: [least = -1] }: ReturnType<typeof standingOf>): boolean =>
  lead >= 0 && least > -DOUBT;

/** For each fifth of the estimate's range, how its positions came out. */
function fifthsOf(results: readonly LegResult[]) {
  const positions = results.flatMap(({ won, estimates }) => estimates.map((estimate) => ({ estimate, won })));
  return seedsFrom(0, 5).flatMap((fifth) => {
    const here = positions.filter(({ estimate }) => Math.min(4, Math.floor(estimate * 5)) === fifth);
    const [estimated, won] = [mean(here.map(({ estimate }) => estimate)), mean(here.map(({ won }) => Number(won)))];
    return here.length > 0 ? { positions: here.length, estimated, won } : [];
  });
}

export function reportOf(legs: readonly Leg[], results: readonly LegResult[]) {
  const pairs = legs.flatMap(({ fixture: { kind } }, at) =>
    at % 2 ? [] : { kind, pair: [!!results[at]?.won, !!results[at + 1]?.won] as const },
  );
  const byKind = KINDS.flatMap((kind) => {
    const played = pairs.filter((one) => one.kind === kind).map(({ pair }) => pair);
    return played.length > 0 ? { kind, ...standingOf(played) } : [];
  });
  const all = { kind: 'all', ...standingOf(pairs.map(({ pair }) => pair)) };
  return { byKind, all, fifths: fifthsOf(results.filter((_, at) => at % 2 === 0)) };
}

const points = (share: number) => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;
const percent = (share: number) => `${Math.round(100 * share)}%`;

export const sayReport = ({ byKind, all, fifths }: ReturnType<typeof reportOf>): string =>
  [
    ...[...byKind, all].map(
      ({ kind, games, challenger, holder, lead, interval95 }) =>
        `${kind}: the challenger won ${challenger} of ${games} and the holder ${holder}, ${points(lead)} points (95% interval ${interval95.map(points).join(' to ')})`,
    ),
    ...fifths.map(
      ({ positions, estimated, won }) =>
        `The challenger estimated ${percent(estimated)} in ${positions} positions, and won from ${percent(won)} of them`,
    ),
  ].join('\n');

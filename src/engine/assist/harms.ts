import type { Game } from '../kernel/game';
import type { Happening, Involved } from '../kernel/happening';
import { trackOf } from '../rules/board/geography';
import { placeName } from '../rules/board/map';
import { MAX_INFECTION } from '../rules/resources';
import { isFighter, isHero, isTownsfolk, isVehicle } from '../rules/roles';
import { kindOf, nameOf, unitById } from '../rules/units';
import type { Track } from '../rules/words';
import type { Unit } from '../rules/world';

/** Worst first. A unit that is `down` may yet be saved; one that is `dead` is in the Cemetery. */
export const HARMS = ['game', 'goal', 'down', 'dead', 'refugees', 'wreck', 'outbreak', 'chaos'] as const;
export type HarmKind = (typeof HARMS)[number];

export interface Harm {
  kind: HarmKind;
  /** The id of the goal, unit or space that it strikes, or of an Outbreak's rule. */
  of: string;
  /** Where it comes from, if from any one track. */
  track: Track | null;
  /** A clause: "Sheriff Hunt goes down". */
  says: string;
  /** A word or two, for the board: "Hunt down". */
  tag: string;
}

export const harmKey = ({ kind, of }: Harm): string => `${kind} ${of}`;

type Told = Happening & Involved;
/** Unless it says otherwise, it comes from the track on which something last happened. */
export type Struck = Omit<Harm, 'track'> & { track?: null };

const OUTBREAK: Struck = {
  kind: 'outbreak',
  of: 'infection.outbreak',
  track: null,
  tag: 'Outbreak',
  says: 'An Outbreak brings a new Zed',
};
const UNCHECKED: Struck = {
  kind: 'outbreak',
  of: 'infection.unchecked',
  track: null,
  tag: 'Super-Zed',
  says: 'An Unchecked Outbreak brings a Super-Zed',
};

function harmToUnit(game: Game, told: Told, unit: Unit): Struck | undefined {
  const name = nameOf(game, { ...unit, hits: 0 });
  const { shortName: tag, singular } = kindOf(game, unit);
  const goes = isHero(unit) || singular ? 'goes' : 'go';
  const of = unit.id;
  if (told.type === 'sent' && told.to === 'gone' && isVehicle(unit))
    return { kind: 'wreck', of, tag: 'Train lost', says: `${name} is wrecked` };
  if (told.type === 'sent' && told.to === 'cemetery')
    return { kind: 'dead', of, tag: `${tag} dead`, says: `${name} ${goes} to the Cemetery` };
  if (told.type !== 'killed') return undefined;
  if (isFighter(unit)) return { kind: 'down', of, tag: `${tag} down`, says: `${name} ${goes} down` };
  const fate = told.rule === 'refugees.devoured' ? 'devoured' : 'killed';
  return isTownsfolk(unit)
    ? { kind: 'refugees', of, tag: 'Refugees lost', says: `The ${name} are ${fate}` }
    : undefined;
}

export function harmIn(game: Game, told: Told): Struck | undefined {
  if (told.type === 'end' && told.outcome === 'lost') {
    const goal = game.rules.goalsOf(game).find(({ id }) => id === told.goal);
    const says = `The game is lost on “${goal?.title}”`;
    // A mission's goal is judged once the dust has settled, when no track is to blame.
    return { kind: 'game', of: told.goal, tag: 'Defeat', says, ...(goal?.stake !== 'kept' && { track: null }) };
  }
  if (told.type === 'marker' && told.marker === 'chaos' && told.added) {
    const [of = ''] = told.spaces;
    return { kind: 'chaos', of, tag: 'Chaos', says: `Chaos spreads to ${placeName(of)}` };
  }
  // It waits for the end of a fight, but no roll can stop it from here on.
  if (told.type === 'resource' && told.resource === 'infection' && told.total >= MAX_INFECTION) return UNCHECKED;
  if (told.type === 'effect' && told.drama?.kind === 'outbreak')
    return told.rule === UNCHECKED.of ? UNCHECKED : OUTBREAK;
  const unit = (told.type === 'killed' || told.type === 'sent') && told.units[0];
  return unit ? harmToUnit(game, told, unitById(game, unit)) : undefined;
}

const sideGoalsLost = (game: Game) =>
  game.rules.goalsOf(game).filter(({ stake, judge }) => stake === 'side' && judge(game).status === 'failed');

/**
 * Records the harms of a game as it is played, beside whatever else is listening. The result gives those so far, each
 * once. `onHarm` hears of one as it strikes.
 */
export function watchHarms(game: Game, onHarm?: (harm: Harm) => void): () => Harm[] {
  const harms = new Map<string, Harm>();
  const lostBefore = sideGoalsLost(game).map(({ id }) => id);
  const { witness } = game;
  let front: Track | null = null;
  const record = (harm: Harm) => {
    if (harms.has(harmKey(harm))) return;
    harms.set(harmKey(harm), harm);
    onHarm?.(harm);
  };
  game.witness = (told) => {
    witness?.(told);
    if (told.type === 'phase' || told.type === 'round') front = null;
    else front = told.spaces.map(trackOf).find(Boolean) ?? front;
    const harm = harmIn(game, told);
    if (harm) record({ track: front, ...harm });
  };
  return () => {
    // A lost game takes every goal with it.
    for (const { id, title } of game.world.ending?.outcome === 'lost' ? [] : sideGoalsLost(game)) {
      if (!lostBefore.includes(id))
        record({ kind: 'goal', of: id, track: null, tag: 'Goal lost', says: `The goal “${title}” is lost` });
    }
    return [...harms.values()];
  };
}

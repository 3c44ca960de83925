import { gameOn } from '../api/rule-set';
import { viewOf } from '../api/view/view';
import type { Decision } from '../kernel/decision';
import { isSame } from '../kernel/json';
import type { GameState } from '../kernel/world';
import type { GameEvent } from '../rules/happenings';
import { STOCKS } from '../rules/resources';
import { isFoe } from '../rules/roles';
import { unitById } from '../rules/units';
import type { UnitId } from '../rules/words';
import { foresee } from './foresight';
import { type Split, splitsOf } from './splits';

/** The answer to a question that has no other worth giving, and why, for the log. */
export interface Foregone {
  option: string;
  note: string;
}

const after = (state: GameState, option: string) => foresee(state, { type: 'choose', option });

/** All that tells a counter from another but its Strength and its Hits. A goal may name one, so then each is its own. */
function natureOf(state: GameState, id: UnitId) {
  const piece = viewOf(state).pieces.find((other) => other.id === id);
  const { id: _, strength, hits, since, ...rest } = unitById(gameOn(state.world), id);
  return [rest, piece?.rumors, since === state.world.round, state.world.mission ? id : null];
}

function amongTwins(state: GameState, { of, options }: Decision): Foregone | null {
  const [option, ...others] = options;
  if (of !== 'unit' || !option || others.length === 0 || options.includes('pass')) return null;
  const game = gameOn(state.world);
  const counter = (id: UnitId) => [unitById(game, id).strength, unitById(game, id).hits];
  const alike = (id: UnitId) =>
    isSame(counter(id), counter(option)) && isSame(natureOf(state, id), natureOf(state, option));
  return others.every(alike) ? { option, note: 'The units are alike, so the first is taken.' } : null;
}

function stockWithRoom(state: GameState, { options }: Decision): Foregone | null {
  if (!isSame(options, STOCKS)) return null;
  const changes = options.map((option) => {
    const [first] = after(state, option).events;
    return first?.type === 'resource' && first.resource === option ? first.change : Number.NaN;
  });
  const option = changes.includes(0) && options.find((_, index) => (changes[index] ?? 0) > 0);
  return option ? { option, note: 'One store is full, so the other find is taken.' } : null;
}

/** What a track's turn comes to, as far as anyone can tell beforehand. */
function turnOf(state: GameState, track: string): 'moves' | 'new-zed' | 'trouble' {
  const { events, next, reached } = after(state, track);
  const following = events.findIndex(({ type }, index) => index > 0 && type === 'activate');
  const isStep = ({ type }: GameEvent) => type === 'activate' || type === 'move';
  if (!(following < 0 ? events : events.slice(0, following)).every(isStep)) return 'trouble';
  if (following > 0 || reached?.decision?.rule === state.decision?.rule) return 'moves';
  return next?.type === 'enter' ? 'new-zed' : 'trouble';
}

/**
 * Trouble may end in an Outbreak on another track, whose new Zed is spared a move if that track has had its turn. So
 * a lone troubled track goes last. Beside more trouble or an empty track, the order is the players' to weigh.
 */
function plainOrder(state: GameState, { rule, options }: Decision): Foregone | null {
  if (rule !== 'zeds.activate') return null;
  const tracks = options.filter((option) => option !== 'pass');
  const turns = tracks.map((track) => turnOf(state, track));
  if (!turns.includes('trouble') || turns.slice(0, -1).every((turn) => turn === 'moves'))
    return { option: 'pass', note: 'The tracks go in the usual order: no other would help.' };
  const option = turns.filter((turn) => turn !== 'moves').length === 1 && tracks[turns.indexOf('moves')];
  return option ? { option, note: 'A track on which Zeds only walk goes first.' } : null;
}

/** Whether every Zed that one split leaves has its match in the other's, as hurt and no weaker on either side. */
function isNoWorse(state: GameState, split: Split, other: Split): boolean {
  const game = gameOn(state.world);
  const leftBy = (shares: Split) =>
    shares.flatMap(({ unit: id, hits, strength }) => {
      const unit = unitById(game, id);
      return strength === null ? [] : [{ id, hits: unit.hits + hits, sides: [strength, unit.strength[1]] }];
    });
  const rivals = leftBy(other);
  return leftBy(split).every(({ id, hits, sides }) => {
    const match = rivals.findIndex(
      (rival) =>
        rival.hits === hits &&
        sides.every((side, index) => side <= (rival.sides[index] ?? 0)) &&
        isSame(natureOf(state, rival.id), natureOf(state, id)),
    );
    return match >= 0 && rivals.splice(match, 1).length > 0;
  });
}

/** The unit that takes the next Hit, where one split is at least as good as every other. */
export function plainlyStruck(state: GameState): UnitId | undefined {
  const [best, ...others] = splitsOf(state);
  const game = gameOn(state.world);
  const onFoes = best?.every(({ unit }) => isFoe(unitById(game, unit)));
  const plain = best && others.every((other) => onFoes && isNoWorse(state, best, other));
  return plain ? best.find(({ hits }) => hits > 0)?.unit : undefined;
}

export const foregoneOf = (state: GameState, decision: Decision): Foregone | null =>
  plainOrder(state, decision) ?? stockWithRoom(state, decision) ?? amongTwins(state, decision);

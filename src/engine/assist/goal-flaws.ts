import { gameOn } from '../api/rule-set';
import { count } from '../kernel/english';
import type { Game } from '../kernel/game';
import { unique } from '../kernel/lists';
import type { GameState } from '../kernel/world';
import { rumorsThatAre } from '../packs/rumors/whereabouts';
import type { Aim, AimOf } from '../rules/missions/aim';
import { aimsOf, aimTitle } from '../rules/missions/mission';
import { isHero, isTownsfolk } from '../rules/roles';
import { inPlay, unitById } from '../rules/units';

const exceeds = ({ least = 0 }: { least?: number }, { most = Infinity }: { most?: number }) => least > most;

/** The fewest units that `aim` needs among those that `limit` counts. */
function needed(game: Game, aim: Aim, { role, at }: AimOf<'count'>): number {
  if (aim.is === 'count' && aim.role === role && (!at || at === aim.at)) return aim.least ?? 0;
  if (aim.is === 'alive' && !at) return unique(aim.units).filter((id) => unitById(game, id).role === role).length;
  return 0;
}

/** Whether `other` cannot hold while `aim` does. */
function rulesOut(game: Game, aim: Aim, other: Aim): boolean {
  if (aim.is === 'stock' && other.is === 'stock') return aim.of === other.of && exceeds(aim, other);
  if (aim.is === 'destroy' && other.is === 'alive') return aim.units.some((id) => other.units.includes(id));
  if (aim.is === 'hold' && other.is === 'count' && other.at === aim.space)
    return !!other.least && ['zed', 'super-zed', 'spreader'].includes(other.role);
  return other.is === 'count' && exceeds({ least: needed(game, aim, other) }, other);
}

/** Why no play could meet a goal, though the position can be judged by it. */
function beyondReach(game: Game, aim: Aim): string | false {
  const kinds = [...game.rules.units.values()];
  if (aim.is === 'count' && aim.role === 'hero') {
    const heroes = Math.max(kinds.filter(({ role }) => role === 'hero').length, inPlay(game, isHero).length);
    return exceeds(aim, { most: heroes }) && `the game has only ${heroes} Heroes. Ask for fewer`;
  }
  if (aim.is !== 'reveal' && aim.is !== 'unplayed') return false;
  // A rumor leaves the stack only when Refugees reach the Camp, and a card can bring those that have a name.
  const toCome = kinds.filter(({ id, role }) => role === 'refugees' && id !== 'refugees').length;
  const bearers = inPlay(game, (unit) => isTownsfolk(unit) && unit.at !== 'camp').length + toCome;
  const held = aim.is === 'unplayed' ? rumorsThatAre(game, 'hand').length : 0;
  const most = rumorsThatAre(game, 'hidden').length + bearers + held;
  return (
    aim.count > most &&
    `at most ${count(most, 'rumor')} can turn up. Lay more face down, add Refugees to bring them, or ask for fewer`
  );
}

/**
 * What makes a mission hopeless from the start, each with the way out. Such a position still opens, since players
 * have stored some.
 */
export function goalFlaws({ world }: GameState): string[] {
  const game = gameOn(world);
  const aims = (world.mission ? aimsOf(world.mission) : []).map(({ aim }) => aim);
  const named = (aim: Aim) => `“${aimTitle(game, aim)}”`;
  return aims.flatMap((aim, index) => {
    const reason = beyondReach(game, aim);
    const rivals = aims.slice(0, index).filter((other) => rulesOut(game, aim, other) || rulesOut(game, other, aim));
    return [
      ...(reason ? [`${named(aim)} cannot be met: ${reason}.`] : []),
      ...rivals.map((other) => `${named(other)} and ${named(aim)} cannot both be met. Change or remove one of them.`),
    ];
  });
}

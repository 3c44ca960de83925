import { directPath } from '../api/play/direct-path';
import type { Action } from '../kernel/action';
import { unique } from '../kernel/lists';
import type { GameState } from '../kernel/world';
import type { GameEvent } from '../rules/happenings';

const FACES = [1, 2, 3, 4, 5, 6];

/** What the action's first roll would say, had the dice fallen this way. */
function resultWith(state: GameState, action: Action, dice: number[]): string {
  const simulation = directPath(state);
  const results: string[] = [];
  simulation.world.dice = dice;
  simulation.game.witness = (happening) => happening.type === 'roll' && results.push(happening.result ?? '');
  simulation.act(action);
  return results[0] ?? '';
}

/** Every result of the roll that an action begins with: by face for one die, by chance for two. */
export function sayOdds(state: GameState, action: Action, roll: Extract<GameEvent, { type: 'roll' }>): string[] {
  if (roll.dice.length > 2) return [];
  const throws = FACES.flatMap((die) => (roll.dice.length === 1 ? [[die]] : FACES.map((other) => [die, other])));
  const results = throws.map((dice) => resultWith(state, action, dice));
  const odds = unique(results).map((result) => {
    const times = results.filter((other) => other === result).length;
    const [low, high] = [results.indexOf(result) + 1, results.lastIndexOf(result) + 1];
    const inARow = roll.dice.length === 1 && high - low + 1 === times;
    const faces = low === high ? `${low}` : `${low}–${high}`;
    return `${inARow ? faces : `${Math.round((100 * times) / results.length)}%`}: ${result}`;
  });
  return [`${roll.dice.length === 1 ? 'Roll a die' : 'Roll two dice'}. ${odds.join(' · ')}`];
}

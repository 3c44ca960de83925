import { isSame, type Setup } from '../../engine/app';
import known from './seed.json' with { type: 'json' };

/** The newcomer's game. `npm run record:first-game` finds a seed that can be won, and the actions that win it. */
export const FIRST_GAME: Setup = {
  level: 2,
  length: 'short',
  modules: ['trains', 'rumors'],
  houseRules: ['easier-night', 'word-gets-around'],
  heroes: ['sheriff-hunt', 'deputy-schmidt', 'mr-johnson', 'rusty-staub'],
  seed: known.seed,
};

const DEALT_BY = ['level', 'length', 'modules', 'houseRules', 'heroes', 'seed'] as const;

/** Any number may play it. */
export const isFirstGame = ({ setup, origin }: { setup: Setup; origin: { mode: string } }) =>
  origin.mode === 'full' && DEALT_BY.every((key) => isSame(setup[key], FIRST_GAME[key]));

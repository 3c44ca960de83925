// Writes the games that the browser tests replay: `npm run record:games`, after a change to the rules or the cards.
// A seed fixes the dice, so trying many random rounds and keeping the best soon finds a lucky line.
import { writeFileSync } from 'node:fs';
import { createGame, type GameState, type Setup, type View, viewOf } from '../../src/engine';
import { playUntil, randomPlay, type Turn } from '../random-play';
import { MILESTONES, milestonesOf } from './milestones';

const LINES_KEPT = 3;
const TRIES_PER_LINE = 30;

interface Line {
  state: GameState;
  turns: Turn[];
  reached: string[];
}

function safety(view: View): number {
  let sum = 4 * view.chaosPool - view.infection + view.ammo + view.supplies / 2;
  for (const { role, at, strength } of view.pieces) {
    const space = view.spaces.find(({ id }) => id === at);
    if (!space || strength === null) continue;
    const distance = space.number ?? (space.track ? 7 : -1);
    sum += role.includes('zed') ? (-(strength + 3) * 6) / (distance + 1.5) : (2 + strength) * (space.track ? 1.3 : 1);
  }
  return sum;
}

/** Rewards the tour's milestones, and Heroes who stand near a rumor. */
function curiosity(view: View, reached: string[]): number {
  const heroes = view.spaces.filter(({ id }) => view.pieces.some(({ role, at }) => role === 'hero' && at === id));
  const nearness = view.spaces
    .filter(({ hiddenRumor, markers }) => hiddenRumor && !markers.includes('chaos'))
    .flatMap((goal) =>
      heroes.filter(({ track }) => track === goal.track).map(({ number }) => 7 - Math.abs(number - goal.number)),
    );
  return 100 * reached.length + 4 * Math.max(0, ...nearness);
}

function search(setup: Setup, worth: (line: Line) => number, done: (line: Line) => boolean): Line | undefined {
  let lines: Line[] = [{ state: createGame(setup), turns: [], reached: [] }];
  let tries = 0;
  while (lines.length > 0 && !lines.some(done)) {
    const longer = lines.flatMap((line) =>
      Array.from({ length: TRIES_PER_LINE }, (): Line => {
        const round = playUntil(line.state, ++tries, ({ events }) =>
          events.some(({ type }) => type === 'round' || type === 'end'),
        );
        const reached = [...new Set([...line.reached, ...milestonesOf(round)])];
        return { state: round.at(-1).state, turns: [...line.turns, ...round], reached };
      }),
    );
    lines = longer
      .filter((line) => done(line) || !viewOf(line.state).ending)
      .map((line) => ({ line, worth: done(line) ? Number.MAX_VALUE : worth(line) - line.turns.length / 4 }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, LINES_KEPT)
      .map(({ line }) => line);
  }
  return lines.find(done);
}

function record(name: string, base: Setup, worth: (line: Line) => number, done: (line: Line) => boolean) {
  for (let seed = 1; seed <= 100; seed++) {
    const setup = { ...base, seed };
    const line = search(setup, worth, done);
    if (!line) continue;
    const actions = [...line.turns, ...randomPlay(line.state, seed)].map(({ action }) => action);
    writeFileSync(new URL(`${name}.json`, import.meta.url), JSON.stringify({ setup, actions }));
    return console.log(`${name}: seed ${seed}, ${actions.length} actions`);
  }
  throw new Error(`No seed up to 100 gives the ${name}.`);
}

const modules = ['trains', 'rumors'];
record(
  'tour',
  { level: 2, modules },
  ({ state, reached }) => safety(viewOf(state)) + curiosity(viewOf(state), reached),
  ({ reached }) => reached.length === Object.keys(MILESTONES).length,
);
record(
  'victory',
  { level: 2, modules, length: 'short', houseRules: ['easier-night'] },
  ({ state }) => safety(viewOf(state)),
  ({ state }) => viewOf(state).ending?.outcome === 'won',
);

// Adds up how long the standard golden games play back at Normal speed: npm run bench:playback [-- CHECKOUT]
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Frame, type GameEvent, total } from '../src/engine/app';
import { GOLDEN_NAMES, recorded } from '../tests/golden/golden';

/** A checkout from before beats has only `holdOf`. */
type Pacing = typeof import('../src/store/pacing') | { holdOf(event: GameEvent): number };

function lengthOf(frames: Frame[], pacing: Pacing): number {
  if (!('beatOf' in pacing)) return total(frames.map(({ event }) => pacing.holdOf(event)));
  if (frames.length === 0) return 0;
  const { events, ms } = pacing.beatOf(frames);
  return ms + lengthOf(frames.slice(events.length), pacing);
}

/** Seconds a round, by a checkout's own engine and pacing. Each recorded action plays back alone. */
async function measure(checkout: string) {
  const load = (file: string) => import(pathToFileURL(resolve(checkout, 'src/store', file)).href);
  const pacing: Pacing = await load('pacing.ts');
  const { newSession, playAction }: typeof import('../src/store/session') = await load('session.ts');
  const games = GOLDEN_NAMES.map(recorded).flatMap(({ setup, actions }) => {
    let { session } = newSession(setup);
    if (session.setup.length !== 'standard') return [];
    let ms = 0;
    for (const action of actions) {
      const step = playAction(session, action);
      if ('refusal' in step) throw new Error(step.refusal.message);
      ms += lengthOf(step.frames, pacing);
      session = step.session;
    }
    return { seconds: ms / 1000, rounds: session.state.world.round };
  });
  const rounds = total(games.map((game) => game.rounds));
  const each = games.map((game) => game.seconds / game.rounds);
  const mean = total(games.map((game) => game.seconds)) / rounds;
  const [average, least, most] = [mean, Math.min(...each), Math.max(...each)].map((seconds) => seconds.toFixed(1));
  console.log(
    `${checkout}: ${average} s a round (games from ${least} to ${most}), ${games.length} games, ${rounds} rounds`,
  );
}

for (const checkout of ['.', ...process.argv.slice(2)]) await measure(checkout);

// Prints the size of an epic save and the time to load it, beside one with ten times its history.
import { epicGame, opened, repeated, textOf } from './games';

/** The best of many runs, which other work on the machine disturbs least. */
function bestMs(job) {
  const times = Array.from({ length: 60 }, () => {
    const start = performance.now();
    job();
    return performance.now() - start;
  });
  return Math.min(...times);
}

const epic = epicGame();
const rows = [epic, repeated(epic, 10)].map((session) => {
  const text = textOf(session);
  return {
    actions: session.actions.length,
    'log lines': session.log.length,
    kB: Math.round(Buffer.byteLength(text) / 1000),
    'write, ms': Number(bestMs(() => textOf(session)).toFixed(1)),
    'load, ms': Number(bestMs(() => opened(text)).toFixed(1)),
  };
});
console.table(rows);
console.log(`Ten times the actions load in ${(rows[1]['load, ms'] / rows[0]['load, ms']).toFixed(1)} times as long.`);

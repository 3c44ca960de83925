// Prints the size of an epic save and the time to load it, beside one with ten times its history.
import { epicGame, opened, repeated, textOf } from './games';

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function medianMs(job) {
  const times = Array.from({ length: 41 }, () => {
    const start = process.cpuUsage();
    job();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return times.sort((one, other) => one - other)[20];
}

const epic = epicGame();
const rows = [epic, repeated(epic, 10)].map((session) => {
  const text = textOf(session);
  return {
    actions: session.actions.length,
    'log lines': session.log.length,
    kB: Math.round(Buffer.byteLength(text) / 1000),
    'write, ms': Number(medianMs(() => textOf(session)).toFixed(1)),
    'load, ms': Number(medianMs(() => opened(text)).toFixed(1)),
  };
});
console.table(rows);
console.log(`Ten times the actions load in ${(rows[1]['load, ms'] / rows[0]['load, ms']).toFixed(1)} times as long.`);

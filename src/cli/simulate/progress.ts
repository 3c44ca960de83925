const WIDTH = 30;

/** A bar on standard error, redrawn when its percentage changes. */
export function progressBar(total: number): (done: number) => void {
  let shown = -1;
  return (done) => {
    const percent = Math.floor((100 * done) / total);
    if (percent === shown) return;
    shown = percent;
    const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-');
    process.stderr.write(`\r[${bar}] ${done}/${total}${done === total ? '\n' : ''}`);
  };
}

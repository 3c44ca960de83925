import spawn from 'cross-spawn';

/** Runs a script as a user would, from the folder `from`, but without its install step. */
export const npmRun = (script, words, from = '.') =>
  spawn.sync('npm', ['--prefix', process.cwd(), 'run', '-s', '--ignore-scripts', script, '--', ...words], {
    cwd: from,
    encoding: 'utf8',
  });

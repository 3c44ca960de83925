// Lets the commands work straight after a clone or a pull.
import { spawnSync } from 'node:child_process';
import { lstatSync, statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// `npm ci` would empty the folder of the checkout that the link points to.
const borrowed = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();

if (!borrowed && changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  // An `npm install --global` from a git URL hands its flag down to here, and `npm run -s` its silence.
  // Standard output belongs to the command that follows. On Windows only a shell can start npm.
  const { status } = spawnSync(
    'npm ci --global=false --loglevel=error --include=dev --ignore-scripts --no-audit --no-fund',
    { shell: true, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) {
    console.error('The dependencies could not be installed.');
    process.exit(1);
  }
}

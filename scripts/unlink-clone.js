// To build a package from a git URL, npm runs `npm install` in a temporary clone. Under `--global` that inherits the
// flag and links the clone into the global folder, so the package is unpacked into the clone and deleted with it.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const here = realpathSync('.');
if (process.env.npm_config_global === 'true' && basename(here).startsWith('git-clone')) {
  const link = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), process.env.npm_package_name);
  if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(link) === here) {
    unlinkSync(link);
    mkdirSync(link);
  }
}

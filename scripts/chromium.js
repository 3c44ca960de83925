// Installs a browser for the browser tests where there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './find-chromium.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const fromDebian = () =>
  process.getuid?.() === 0 &&
  existsSync('/etc/debian_version') &&
  succeeds('apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium');

if (!findChromium() && !existsSync(chromium.executablePath())) {
  if (!fromDebian() && !succeeds('npx playwright install chromium')) {
    console.error('Could not install Chromium. Install it yourself, and set CHROMIUM to its path.');
    process.exit(1);
  }
}

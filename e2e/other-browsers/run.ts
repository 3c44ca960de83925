// `npm run test:browsers -- [firefox] [webkit]`: the main journeys, in this machine's other browsers.

import { mkdirSync, writeFileSync } from 'node:fs';
import { preview } from 'vite';
import { messageOf, oneOf } from '../../src/cli/options';
import { CEREMONIES } from '../../src/store/settings';
import { BROWSERS } from './browsers';
import { JOURNEYS } from './journeys';
import { playerOf } from './player';

const SETTINGS = JSON.stringify({ state: { speed: 'instant', tutorial: false, asks: CEREMONIES }, version: 0 });

const asked = process.argv.slice(2).map((name) => oneOf('browser', name, Object.keys(BROWSERS)));
const server = await preview({ build: { outDir: process.env.E2E_DIST }, preview: { host: '127.0.0.1', port: 0 } });
const [address] = server.resolvedUrls.local;
mkdirSync('test-results', { recursive: true });

for (const name of asked.length > 0 ? asked : Object.keys(BROWSERS)) {
  const { driver, stop } = await BROWSERS[name]();
  console.log(name, (await driver.getCapabilities()).getBrowserVersion());
  await driver.manage().window().setRect({ width: 1180, height: 900 });
  await driver.get(address);
  await driver.executeScript(`localStorage['rumors-and-rails-settings'] = arguments[0]`, SETTINGS);
  await driver.navigate().refresh();
  for (const [index, [title, journey]] of Object.entries(JOURNEYS).entries()) {
    const fault = await journey(playerOf(driver), address).then(() => '', messageOf);
    console.log(fault ? `  FAILED: ${title}\n    ${fault}` : `  passed: ${title}`);
    if (fault) process.exitCode = 1;
    writeFileSync(`test-results/${name}-${index + 1}.png`, await driver.takeScreenshot(), 'base64');
  }
  await driver.quit();
  stop?.();
}
await server.close();

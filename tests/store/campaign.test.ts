// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { newBrowser, newTab } from './saves/tabs';

const KEY = 'rumors-and-rails-campaign';
const sample = readFileSync('tests/store/campaign-v1.json', 'utf8');
const open = async () => ({ ...(await newTab()), ...(await import('../../src/store/campaign')) });

beforeEach(newBrowser);

test('stored progress of version 1 opens whole, and a damaged entry spares the rest', async () => {
  localStorage[KEY] = sample;
  expect((await open()).useCampaign.getState()).toEqual(JSON.parse(sample).state);
  localStorage[KEY] = sample.replace('2', '"two"');
  expect((await open()).useCampaign.getState().stars).toEqual({ 'milk-run': 0, whispers: 3 });
});

test('two tabs keep the best of each other', async () => {
  const [one, other] = [await open(), await open()];
  one.winStars('a', 3);
  other.keepRumor('mystic-amulet');
  one.winStars('b', 1);
  other.winStars('a', 1);
  expect(other.useCampaign.getState()).toEqual({ stars: { a: 3, b: 1 }, kept: 'mystic-amulet' });
});

test('a backup brings the better stars, once', async () => {
  localStorage[KEY] = sample;
  const backup = (await (await open()).writeBackup()).file;
  newBrowser();
  const tab = await open();
  tab.winStars('milk-run', 3);
  tab.winStars('whispers', 1);
  expect((await tab.importFile(backup)).added).toEqual([{ thing: 'campaign prize', count: 2 }]);
  expect(tab.storedCampaign()).toEqual({ stars: { 'milk-run': 3, whispers: 3 }, kept: 'mystic-amulet' });
  expect((await tab.importFile(backup)).added).toEqual([]);
});

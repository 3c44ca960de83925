// @vitest-environment jsdom
import { beforeEach, expect, test } from 'vitest';
import { DRILLS } from '../../src/learn/drills/all-drills';
import { DRILLS_KEY } from '../../src/store/drills';
import kept from './drills-v1.json';
import { newBrowser, newTab } from './saves/tabs';

async function visit(stored?) {
  if (stored) localStorage.setItem(DRILLS_KEY, JSON.stringify(stored));
  return { ...(await newTab()), ...(await import('../../src/store/drills')) };
}

beforeEach(newBrowser);

test('tallies stored by version 1 are read, go on counting, and their drills still exist', async () => {
  const tab = await visit(kept);
  expect(tab.storedDrills()).toEqual(kept.state);
  expect(DRILLS.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(kept.state.tallies)));
  tab.recordAnswer('siren', false);
  tab.recordAnswer('train-reach', true);
  expect(JSON.parse(localStorage.getItem(DRILLS_KEY)).state.tallies).toEqual({
    siren: { asked: 6, right: 4, streak: 0 },
    'train-reach': { asked: 3, right: 2, streak: 1 },
  });
});

test('a damaged tally spares the others', async () => {
  const tallies = { ...kept.state.tallies, fare: { asked: 1, right: 2, streak: 0 }, riders: null };
  expect((await visit({ version: 1, state: { tallies } })).storedDrills()).toEqual(kept.state);
});

test('a backup brings the tallies that are further on, once', async () => {
  const { file } = await (await visit(kept)).writeBackup();
  newBrowser();
  const own = { 'train-reach': { asked: 9, right: 9, streak: 9 } };
  const tab = await visit({ version: 1, state: { tallies: own } });
  expect((await tab.importFile(file)).added).toEqual([{ thing: 'drill score', count: 1 }]);
  expect((await tab.importFile(file)).added).toEqual([]);
  expect(tab.storedDrills().tallies).toEqual({ ...kept.state.tallies, ...own });
});

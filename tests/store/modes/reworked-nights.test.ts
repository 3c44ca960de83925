// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sessionAt } from '../../../src/store/history';
import { linkTo } from '../../../src/store/modes/start';
import { moments, opened } from '../saves/games';

test.each(['last-train', 'hold-the-junction', 'ghost-town'])(
  'a try at %s from before it was reworked opens whole and plays on, and gives no link to another deal',
  async (night) => {
    const file = JSON.parse(readFileSync(`tests/fixtures/saves/reworked-nights/${night}.json`, 'utf8'));
    const session = opened(file);
    expect(session).toMatchObject({ origin: { mode: 'night', night }, actions: file.actions, rewound: false });
    expect(session.state.world).toMatchObject(file.snapshot.world);
    expect(sessionAt(session, 1).actions).toHaveLength(1);
    expect(moments(session, 1).at(-1).state.world.ending).toBeTruthy();
    expect(await linkTo(session)).toEqual({ problem: expect.stringContaining('its deal has changed') });
  },
);

// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { legalActions, scenarioGame } from '../../../src/engine/app';
import { act, openSession, useGame } from '../../../src/store/game';
import { rewound, sessionAt } from '../../../src/store/history';
import { MODES } from '../../../src/store/modes/all-modes';
import { defineMode } from '../../../src/store/modes/mode';
import { canRetry, linkTo, startFrom, tryAgain } from '../../../src/store/modes/start';
import { written } from '../../../src/store/saves';
import { allGames, gameText } from '../../../src/store/saves/library';
import { readStored } from '../../../src/store/saves/read';
import { tablesOf, wholeRecord } from '../../../src/store/saves/record';
import { listedTitle } from '../../../src/store/saves/title';
import { useSettings } from '../../../src/store/settings';

const heard = [];

const sprintMode = defineMode({
  id: 'sprint',
  name: 'Sprints',
  origin: z.object({ mode: z.literal('sprint'), ammo: z.int() }),
  title: ({ ammo }) => `Sprint on ${ammo} Ammo`,
  deal: ({ ammo }, seed) =>
    scenarioGame({
      setup: { level: 2, modules: ['rumors'], seed },
      position: { ammo, actions: 1, deck: [1], units: { 'sheriff-hunt': { at: 'center' } } },
      mission: { goals: [{ is: 'dawn' }] },
    }),
  retries: true,
  link: ({ ammo }, seed) => ({ address: `sprint/${ammo}-${seed}`, sameCards: true }),
  result: ({ ammo }) => ({ stars: ammo }),
  onEnded: ({ ammo }) => heard.push(`ended ${ammo}`),
  onRewound: ({ ammo }) => heard.push(`rewound ${ammo}`),
});

const session = () => useGame.getState().session;

test('a mode that no source file knows is started, saved, listed, linked, recorded and tried again', async () => {
  MODES.push(sprintMode);
  useSettings.setState({ speed: 'instant' });
  const origin = { mode: 'sprint', ammo: 3 };
  startFrom(origin, { seed: 8, names: ['Ann'] });
  expect(session().state.world.ammo).toBe(3);
  expect(await linkTo(session())).toEqual({ address: 'sprint/3-8', sameCards: true });

  const [listed] = await allGames();
  expect(listedTitle(listed.summary)).toBe('Sprint on 3 Ammo');
  const text = await gameText(listed.key);
  expect(readStored(text).save.session).toMatchObject({ origin, state: session().state });
  expect(readStored(text.replace('"ammo":3}', '"ammo":"all"}')).problem).toMatch(/^In its origin/);
  expect(readStored(text.replace('"sprint"', '"relay"')).problem).toMatch(/no way to play called "relay"/);

  while (!session().state.world.ending)
    act(legalActions(session().state).find(({ type }) => ['choose', 'end-phase'].includes(type)));
  await written();
  const row = { title: 'Sprint on 3 Ammo', modules: ['rumors'], games: [{ stars: 3 }] };
  expect(tablesOf(await wholeRecord())).toMatchObject([{ mode: 'Sprints', shelf: 'By the book', rows: [row] }]);

  openSession(rewound(session(), sessionAt(session(), 0)), { saved: true });
  await written();
  expect(heard).toEqual(['ended 3', 'rewound 3']);

  expect(canRetry(session())).toBe(true);
  tryAgain(session());
  expect(session()).toMatchObject({ origin, names: ['Ann'], rewound: false });
  expect(await allGames()).toHaveLength(2);
});

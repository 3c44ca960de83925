import type { Scenario } from '../src/engine/app';

const inTown = (ids: string[]) => Object.fromEntries(ids.map((id) => [id, { at: 'center' }]));
const civilians = (at: string, more = {}) => ({ is: 'civilians', at, strength: [4, 2], ...more });
const zed = (at: string, more = {}) => ({ is: 'zed', at, strength: [7, 4], ...more });

/** As full as a table gets: the tunnel, four players, a crowded Town Center, a big hand and a space with everything on it. */
export const CROWDED: Scenario = {
  format: 1,
  title: 'A crowded table',
  setup: { level: 5, players: 4, modules: ['trains', 'rumors'] },
  position: {
    actions: 3,
    supplies: 12,
    ammo: 10,
    infection: 7,
    units: {
      ...inTown(['sheriff-hunt', 'mayor-hernandez', 'pickles', 'doc-seaver', 'rusty-staub', 'otto-hauser']),
      ...inTown(['salvation-troops', 'riot-police', 'wzed-farmingdale', 'wh-cargo']),
      ...Object.fromEntries([1, 2, 3, 4].map((number) => [`civilians-${number}`, civilians('center')])),
      'professor-agee': { at: 'laboratory' },
      'agent-wright': { at: 'tunnel-2' },
      'colonel-kingman': { at: 'suburbs-3', hits: 1 },
      'express-bv': { at: 'suburbs-3', side: 'arrival' },
      armed: civilians('suburbs-3', { markers: ['well-armed', 'civilian-leader'] }),
      patient: civilians('hospital', { hits: 3, coma: true }),
      fleeing: { is: 'refugees', at: 'suburbs-3' },
      near: zed('suburbs-4', { hits: 1, markers: ['toxic'] }),
      pair: zed('suburbs-4'),
      blocker: zed('highway-2'),
      below: zed('tunnel-4', { markers: ['fast'] }),
      giants: { at: 'tunnel-5' },
    },
    markers: { 'suburbs-3': ['barricade'], 'suburbs-4': ['chaos'], 'highway-3': ['chaos'] },
    rumors: {
      'tall-mart': 'hidden:suburbs-3',
      'ancient-cemetery': 'placed:forest-5',
      'mystic-amulet': 'held:colonel-kingman',
      'red-telephone': 'hand',
      'giant-hardware-store': 'hand',
    },
    hand: ['adrenaline', 'last-stand', 'improvised-ammo'],
    events: [{ zeds: ['suburbs'], actions: 2 }],
    research: { current: 'poisoned-zeds', antidote: 'ready', parts: ['knuckles', 'rifle'] },
  },
};

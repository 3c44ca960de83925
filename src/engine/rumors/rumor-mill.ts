import type { Module } from '../core/definitions';
import { DONE } from '../core/done';
import { listen } from '../core/listener';
import { shuffled } from '../core/random';
import { RUMORS } from './all-rumors';
import { revealAwaited, revealRumor } from './discovery';
import { bequeath, giveRumor } from './items';
import { spreadRumor } from './placing';
import { useRumor } from './use-rumor';

const mill = listen(
  { id: 'rumor.setup', title: 'Rumor Mill' },
  {
    *boxOpened({ world }) {
      world.rumors = { stack: shuffled(world, [...RUMORS.keys()]), out: {} };
    },
    reachedCamp: spreadRumor,
    phaseStart: (game, phase) => (phase === 'action' ? revealAwaited(game) : DONE),
    fallen: (game, { unit, from }) => bequeath(game, unit, from),
  },
);

export const rumorMill: Module = {
  listeners: [mill, ...[...RUMORS.values()].map((rumor) => rumor.listener)],
  actions: { 'reveal-rumor': revealRumor, 'give-rumor': giveRumor, 'use-rumor': useRumor },
};

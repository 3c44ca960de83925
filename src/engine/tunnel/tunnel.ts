import { CATACOMBS } from '../board/map';
import { zedsThatFit } from '../board/stacking';
import type { Module } from '../core/definitions';
import { listen } from '../core/listener';
import type { Unit } from '../core/world';
import { bringIn } from '../round/reinforcements';
import { findTheWay, mustFindTheWay } from './catacombs';

const catacombs = listen(
  { id: 'tunnel.catacombs', title: 'Catacombs' },
  {
    *setup(game) {
      for (const post of ['tunnel-0', 'tunnel-2']) yield* bringIn(game, 'red-diamond-security', post, 'setup.board');
    },
    hazardous: (game, { unit, from }) => mustFindTheWay(game, unit, from),
    *stepping(game, step) {
      step.stopped = !(yield* findTheWay(game, step.unit));
    },
    *foesMoving(game, move) {
      if (!CATACOMBS.includes(move.from)) return;
      const leaving: Unit[] = [];
      for (const zed of move.units) {
        // A Zed for which there would be no room does not try.
        const fits = zed.at === move.from && zedsThatFit(game, [...leaving, zed], move.to).length > leaving.length;
        if (fits && (yield* findTheWay(game, zed))) leaving.push(zed);
      }
      move.units = leaving;
    },
  },
);

export const tunnel: Module = { listeners: [catacombs] };

import { listen } from '../../kernel/listener';
import { CATACOMBS } from '../../rules/board/map';
import { zedsThatFit } from '../../rules/board/stacking';
import type { Pack } from '../../rules/pack';
import { bringIn } from '../../rules/round/reinforcements';
import type { Unit } from '../../rules/world';
import { levelTwo } from '../level-2/pack';
import { findTheWay, mustFindTheWay } from './catacombs';
import { redDiamondSecurity } from './units/red-diamond-security';

const catacombs = listen(
  { id: 'tunnel.catacombs', title: 'Catacombs' },
  {
    *setup(game) {
      for (const post of ['tunnel-0', 'tunnel-2']) yield* bringIn(game, 'red-diamond-security', post, 'setup.board');
    },
    hazardous: (game, { unit, from }) => mustFindTheWay(game, unit, from),
    *stepping(game, step) {
      if (!(yield* findTheWay(game, step.unit))) step.stopped = true;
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

export const tunnel: Pack = {
  id: 'tunnel',
  title: 'The tunnel',
  needs: [levelTwo],
  tracks: ['tunnel'],
  chaosMarkers: 2,
  units: [redDiamondSecurity],
  listeners: [catacombs],
};

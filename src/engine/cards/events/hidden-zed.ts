import { isNumbered } from '../../board/geography';
import { chooseUnit } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { removeOne } from '../../core/lists';
import { tell } from '../../core/report';
import { isFighter, isInPlay } from '../../core/roles';
import { fullSideHits, inPlay, isReduced } from '../../core/units';
import { drawZed, placeZed } from '../../round/spawn';

const id = 'hidden-zed';

export const hiddenZedEvent: EventCard = {
  id,
  title: 'Hidden Zed',
  level: 1,
  act: 4,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 2,
  zeds: ['highway', 'mountain', 'forest'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'end' },
  summary: 'A reduced Zed springs on one of your fighters.',
  text: 'As the Zeds Phase ends, pick a fighter on a numbered space, if there is one. A new Zed appears there on its reduced side and attacks that fighter. If the Zed wins and lives, it is flipped to full Strength, and its Hit markers stay on. Beaten, it retreats.',
  ruling: 'The source rules out only Town Center. Here Start spaces, the Hospital and the Laboratory are safe too.',
  phase: 'zeds',
  *atEnd(game) {
    const exposed = inPlay(game, (unit) => isFighter(unit) && isNumbered(unit.at));
    const prey = yield* chooseUnit(game, { rule: id, prompt: 'Whom does the hidden Zed attack?' }, exposed);
    const zed = prey && (yield* drawZed(game));
    if (!prey || !zed) return;
    zed.hits = fullSideHits(game, zed);
    prey.whileHere.push(id);
    const { won } = yield* placeZed(game, zed, prey.at, id);
    removeOne(prey.whileHere, id);
    if (!won || !isInPlay(zed) || !isReduced(game, zed)) return;
    zed.hits -= fullSideHits(game, zed);
    tell(game, id, 'The hidden Zed has fed, and turns to its full side.', [zed]);
  },
  hooks: {
    *encounter(_, encounter) {
      const prey = encounter.friends.filter((unit) => unit.whileHere.includes(id));
      if (prey.length > 0) encounter.friends = prey;
    },
  },
};

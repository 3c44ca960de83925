import { tell } from '../../../kernel/report';
import { isNumbered } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isFighter, isInPlay } from '../../../rules/roles';
import { drawZed, placeZed } from '../../../rules/round/spawn';
import { fullSideHits, inPlay, isReduced } from '../../../rules/units';

declare module '../../../rules/world' {
  interface UnitPlaceNotes {
    hunted?: boolean;
  }
}

const id = 'hidden-zed';

export const hiddenZedEvent: EventCard = {
  id,
  title: 'Hidden Zed',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: true, eat: 2, zeds: ['highway', 'mountain', 'forest'], actions: 2 },
  pressure: { kinds: ['move'], at: 'end' },
  summary: 'A weakened Zed appears on one of your fighters, and attacks.',
  text: 'As the Zeds Phase ends, pick a fighter on a numbered space, if there is one. A new Zed appears there on its reduced side and attacks that fighter. If the Zed wins and lives, it is flipped to full Strength, and its Hit markers stay on. Beaten, it retreats.',
  ruling: 'The source rules out only Town Center. Here Start spaces, the Hospital and the Laboratory are safe too.',
  phase: 'zeds',
  *atEnd(game) {
    const exposed = inPlay(game, (unit) => isFighter(unit) && isNumbered(unit.at));
    const prey = yield* chooseUnit(game, { rule: id, prompt: 'Whom does the hidden Zed attack?' }, exposed);
    const zed = prey && (yield* drawZed(game));
    if (!prey || !zed) return;
    zed.hits = fullSideHits(game, zed);
    prey.whileHere.hunted = true;
    const { won } = yield* placeZed(game, zed, prey.at, id);
    delete prey.whileHere.hunted;
    if (!won || !isInPlay(zed) || !isReduced(game, zed)) return;
    zed.hits -= fullSideHits(game, zed);
    tell(game, id, 'The hidden Zed has fed, and turns to its full side.', [zed]);
  },
  hooks: {
    *encounter(_, encounter) {
      const prey = encounter.friends.filter((unit) => unit.whileHere.hunted);
      if (prey.length > 0) encounter.friends = prey;
    },
  },
};

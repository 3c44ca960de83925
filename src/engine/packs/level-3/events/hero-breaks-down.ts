import { count } from '../../../kernel/english';
import { isTown } from '../../../rules/board/geography';
import { hit } from '../../../rules/combat/hits';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isHero } from '../../../rules/roles';
import { rollOn } from '../../../rules/rolls';
import { inPlay } from '../../../rules/units';

const id = 'hero-breaks-down';

export const heroBreaksDownEvent: EventCard = {
  id,
  title: 'Hero Breaks Down',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['mountain', 'highway'], actions: 1 },
  summary: 'A Hero in town takes up to 2 Hits.',
  text: 'As the Action Phase starts, pick a Hero in Town Center, on a Town space, in an office or in the Laboratory, if there is one. Roll 1 die: on 1 that Hero takes 2 Hits, on 2-5 one, on 6 none.',
  phase: 'action',
  *atStart(game) {
    const heroes = inPlay(
      game,
      (unit) => isHero(unit) && (isTown(unit.at) || unit.at === 'office' || unit.at === 'laboratory'),
    );
    const hero = yield* chooseUnit(game, { rule: id, prompt: 'Which Hero breaks down?' }, heroes);
    if (!hero) return;
    const hits = yield* rollOn(game, [2, 1, 1, 1, 1, 0], {
      rule: id,
      purpose: 'Breakdown',
      says: (hits) => count(hits, 'Hit'),
    });
    yield* hit(game, hero, hits, id);
  },
};

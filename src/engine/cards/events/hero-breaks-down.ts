import { isTown } from '../../board/geography';
import { hit } from '../../combat/hits';
import { chooseUnit } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { rollOn } from '../../core/dice';
import { count } from '../../core/plural';
import { isHero } from '../../core/roles';
import { inPlay } from '../../core/units';

const id = 'hero-breaks-down';

export const heroBreaksDownEvent: EventCard = {
  id,
  title: 'Hero Breaks Down',
  level: 3,
  act: 4,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['mountain', 'highway'],
  actions: 1,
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

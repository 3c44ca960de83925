import { chooseUnit } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { tell } from '../../core/report';
import { isHero } from '../../core/roles';
import { inPlay, nameOf } from '../../core/units';

const id = 'hero-attack-bonus';

export const heroAttackBonusEvent: EventCard = {
  id,
  title: 'Hero Attack Bonus',
  level: 1,
  act: 4,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 0,
  zeds: ['mountain', 'highway'],
  actions: 2,
  summary: 'One Hero gets 2 shifts when attacking this round.',
  text: 'As the Action Phase starts, pick a Hero. Until the round ends, that Hero has 2 shifts when attacking in Hand-to-hand, but none in defence or Gunfire.',
  phase: 'action',
  untilRoundEnds: true,
  *atStart(game) {
    const hero = yield* chooseUnit(
      game,
      { rule: id, prompt: 'Which Hero gets 2 shifts when attacking this round?' },
      inPlay(game, isHero),
    );
    if (!hero) return;
    hero.thisRound.push(id);
    tell(game, id, `${nameOf(game, hero)} gets 2 shifts when attacking this round.`, [hero]);
  },
  hooks: { fightShift: (_, { fighter, attacking }) => attacking && fighter.thisRound.includes(id) && 2 },
};

import { tell } from '../../../kernel/report';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isHero } from '../../../rules/roles';
import { inPlay, nameOf } from '../../../rules/units';

declare module '../../../rules/world' {
  interface UnitRoundNotes {
    emboldened?: boolean;
  }
}

const id = 'hero-attack-bonus';

export const heroAttackBonusEvent: EventCard = {
  id,
  title: 'Hero Attack Bonus',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 0, zeds: ['mountain', 'highway'], actions: 2 },
  summary: 'One Hero attacks with much better odds this round (2 shifts).',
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
    hero.thisRound.emboldened = true;
    tell(game, id, `${nameOf(game, hero)} gets 2 shifts when attacking this round.`, [hero]);
  },
  hooks: { fightShift: (_, { fighter, attacking }) => attacking && fighter.thisRound.emboldened && 2 },
};

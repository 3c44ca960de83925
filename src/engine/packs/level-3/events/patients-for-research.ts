import { bury } from '../../../rules/combat/death';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { unitsAt } from '../../../rules/units';
import { hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from '../../research/progress';

declare module '../../../rules/world' {
  interface RoundNotes {
    patientsTaken?: number;
  }
}

const id = 'patients-for-research';

export const patientsForResearchEvent: EventCard = {
  id,
  title: 'Patients For Research',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: true, eat: 'die', zeds: ['suburbs', 'highway'], actions: 0 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'You may let up to 2 Hospital patients die, for a Research card each.',
  text: 'Up to 2 times in this Action Phase, for no Action, send a unit from a Hospital bed to the Cemetery, and the next Research card is revealed for free. There are no Event Actions, but Player Actions and Character Actions can be used.',
  phase: 'action',
  power: {
    check: (game) =>
      ((game.world.thisRound.patientsTaken ?? 0) >= 2 && 'Two patients have been taken.') ||
      (!hasResearchLeft(game) && NO_RESEARCH_LEFT) ||
      (unitsAt(game, 'hospital').length === 0 && 'The Hospital beds are empty.'),
    *use(game) {
      game.world.thisRound.patientsTaken = (game.world.thisRound.patientsTaken ?? 0) + 1;
      const patient = yield* chooseUnit(
        game,
        { rule: id, prompt: 'Which patient goes to the Cemetery?' },
        unitsAt(game, 'hospital'),
      );
      if (patient) yield* bury(game, patient, id);
      yield* revealResearch(game, id);
    },
  },
};

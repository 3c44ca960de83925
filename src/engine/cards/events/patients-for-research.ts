import { bury } from '../../combat/death';
import { chooseUnit } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { unitsAt } from '../../core/units';
import { markUsed, timesUsed } from '../../core/uses';
import { hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from '../../research/progress';

const id = 'patients-for-research';

export const patientsForResearchEvent: EventCard = {
  id,
  title: 'Patients For Research',
  level: 3,
  act: 3,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 'die',
  zeds: ['suburbs', 'highway'],
  actions: 0,
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Give up to 2 patients for a Research card each.',
  text: 'Up to 2 times in this Action Phase, for no Action, send a unit from a Hospital bed to the Cemetery, and the next Research card is revealed for free. There are no Event Actions, but Player Actions and Character Actions can be used.',
  phase: 'action',
  power: {
    check: (game) =>
      (timesUsed(game, 'round', id) >= 2 && 'Two patients have been taken.') ||
      (!hasResearchLeft(game) && NO_RESEARCH_LEFT) ||
      (unitsAt(game, 'hospital').length === 0 && 'The Hospital beds are empty.'),
    *use(game) {
      markUsed(game, 'round', id);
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

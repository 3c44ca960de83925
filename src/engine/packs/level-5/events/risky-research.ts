import { must } from '../../../kernel/lists';
import { hit } from '../../../rules/combat/hits';
import type { EventCard } from '../../../rules/definitions';
import { rollFor } from '../../../rules/rolls';
import { researcher } from '../../research/attempt';
import { hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from '../../research/progress';

const id = 'risky-research';

export const riskyResearchEvent: EventCard = {
  id,
  title: 'Risky Research',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['mountain', 'highway', 'tunnel'], actions: 3 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'A Hero in the Laboratory may take Hits for Research cards.',
  text: 'As often as you like in this Action Phase, for no Action, a Hero in the Laboratory may take 1 Hit and roll 1 die. On 2-6 the next Research card is revealed for free.',
  phase: 'action',
  power: {
    check: (game) =>
      (!hasResearchLeft(game) && NO_RESEARCH_LEFT) || (!researcher(game) && 'This takes a Hero in the Laboratory.'),
    *use(game) {
      yield* hit(game, must(researcher(game), 'a Scientist'), 1, id);
      if (
        yield* rollFor(game, { rule: id, purpose: 'Risky Research', needs: 2, success: 'A result', failure: 'Nothing' })
      )
        yield* revealResearch(game, id);
    },
  },
};

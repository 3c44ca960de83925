import { forage } from '../../../rules/actions/forage';
import type { EventCard } from '../../../rules/definitions';
import { isHero } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';

const id = 'prepared';

export const preparedEvent: EventCard = {
  id,
  title: 'Prepared',
  act: 1,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['highway', 'other'], actions: 1 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Your Heroes on named spaces each Forage for free.',
  text: 'The highway activates, and then 1 other track of your choice. As the Action Phase starts, each Hero and heroic Civilian that could Forage where it stands does so once, without an Action.',
  phase: 'action',
  *atStart(game) {
    for (const unit of inPlay(game, (unit) => isHero(unit) || unit.role === 'heroic')) {
      const action = { type: 'forage', unit: unit.id } as const;
      if (!forage.check(game, action)) yield* forage.perform(game, action);
    }
  },
};

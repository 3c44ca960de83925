import { chooseWord } from '../../../kernel/choose';
import type { Game } from '../../../kernel/game';
import { healOneOf, patientsInBeds } from '../../../rules/combat/healing';
import type { EventCard } from '../../../rules/definitions';
import { raiseInfection } from '../../../rules/resources';
import { canAffordResearch, freeResearch, researcher } from '../../research/attempt';

declare module '../../../rules/world' {
  interface RoundNotes {
    overtimeShifts?: number;
  }
}

const id = 'overtime';

const canResearch = (game: Game): boolean => researcher(game) !== undefined && canAffordResearch(game);

export const overtimeEvent: EventCard = {
  id,
  title: 'Overtime',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['mountain', 'highway'], actions: 3 },
  summary: 'Heal or Research up to 3 times, paying 1 Infection in place of each Action.',
  text: 'Up to 3 times in this Action Phase, raise Infection by 1 to Heal or to Research without spending an Action. Their other costs and limits still hold.',
  ruling: 'The source does not say how far Infection rises. Here it is 1 each time.',
  phase: 'action',
  power: {
    check: (game) =>
      (game.world.thisRound.overtimeShifts ?? 0) >= 3
        ? 'Overtime has been used 3 times.'
        : patientsInBeds(game).length === 0 && !canResearch(game) && 'There is nobody to heal, and no Research to do.',
    *use(game) {
      game.world.thisRound.overtimeShifts = (game.world.thisRound.overtimeShifts ?? 0) + 1;
      const pick = yield* chooseWord(game, { rule: id, prompt: 'What is the overtime for?' }, [
        patientsInBeds(game).length > 0 && ['heal', 'A free Heal'],
        canResearch(game) && ['research', 'A free Research Action'],
      ]);
      yield* raiseInfection(game, 1, id);
      if (pick === 'heal') yield* healOneOf(game, patientsInBeds(game), id);
      else if (canResearch(game)) yield* freeResearch(game, researcher(game));
    },
  },
};

import { settle } from '../../../kernel/consequences';
import { admit } from '../../../rules/combat/death';
import type { StoryCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { uncheckedOutbreak } from '../../../rules/round/infection-phase';
import { fightersAt } from '../../../rules/units';

const id = 'deadly-contagion';

export const deadlyContagionStory: StoryCard = {
  id,
  title: 'Deadly Contagion',
  track: 'choice',
  summary: 'A Super-Zed rises, and a fighter in Town Center goes to the Hospital.',
  text: 'There is an Unchecked Outbreak, with a Story card of its own but no drop in Infection. Then a fighter of your choice in Town Center goes to a Hospital bed, awake but 1 Hit from death. With no free bed, discharge a patient or send the fighter to the Cemetery.',
  *resolve(game) {
    yield* uncheckedOutbreak(game, false);
    yield* settle(game);
    const unit = yield* chooseUnit(
      game,
      { rule: id, prompt: 'Who in Town Center falls ill?' },
      fightersAt(game, 'center'),
    );
    if (unit) yield* admit(game, unit, false, id);
  },
};

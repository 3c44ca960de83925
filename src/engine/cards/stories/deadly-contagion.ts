import { admit } from '../../combat/death';
import { chooseUnit } from '../../core/choose';
import type { StoryCard } from '../../core/definitions';
import { settle } from '../../core/settle';
import { fightersAt } from '../../core/units';
import { uncheckedOutbreak } from '../../round/infection-phase';

const id = 'deadly-contagion';

export const deadlyContagionStory: StoryCard = {
  id,
  title: 'Deadly Contagion',
  level: 5,
  track: 'choice',
  summary: 'An Unchecked Outbreak, and a fighter falls ill.',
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

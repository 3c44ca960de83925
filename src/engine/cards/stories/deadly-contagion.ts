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
  text: 'Resolve an Unchecked Outbreak at once (draw another Story card for its track and place a Super-Zed), but do not lower Infection for it. Then, if Town Center holds any Hero or Civilians unit, choose 1 and put it in a Hospital bed on its reduced side, with as many Hits as leave it 1 Hit from elimination, and not in a coma. If no bed is free, either discharge a patient to make room or send the chosen unit to the Cemetery.',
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

import { revive } from '../../../rules/combat/death';
import { chooseUnit } from '../../../rules/questions';
import { fightersAt, hitsToKill } from '../../../rules/units';
import type { ResearchCard } from '../progress';

const id = 'found-alive';

export const foundAliveResearch: ResearchCard = {
  id,
  title: 'Found Alive',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'A fighter returns from the Cemetery.',
  text: 'A fighter of your choice may return from the Cemetery to Town Center, 1 Hit from death.',
  *resolve(game) {
    const unit = yield* chooseUnit(
      game,
      { rule: id, prompt: 'Who is found alive?', pass: 'Nobody' },
      fightersAt(game, 'cemetery'),
    );
    if (unit) revive(game, unit, hitsToKill(game, unit) - 1, id);
  },
};

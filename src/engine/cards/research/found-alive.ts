import { revive } from '../../combat/death';
import { chooseUnit } from '../../core/choose';
import { fightersAt, hitsToKill } from '../../core/units';
import type { ResearchCard } from '../../research/progress';

const id = 'found-alive';

export const foundAliveResearch: ResearchCard = {
  id,
  title: 'Found Alive',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'A fighter returns from the Cemetery.',
  text: 'You may take 1 Hero or Civilians unit from the Cemetery and place it in Town Center on its reduced side, with as many Hits as leave it 1 Hit from elimination.',
  *resolve(game) {
    const unit = yield* chooseUnit(
      game,
      { rule: id, prompt: 'Who is found alive?', pass: 'Nobody' },
      fightersAt(game, 'cemetery'),
    );
    if (unit) revive(game, unit, hitsToKill(game, unit) - 1, id);
  },
};

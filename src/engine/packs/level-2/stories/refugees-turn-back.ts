import { outward } from '../../../rules/board/geography';
import { walk } from '../../../rules/board/route';
import { blocked } from '../../../rules/board/stacking';
import type { StoryCard } from '../../../rules/definitions';
import { isRefugees } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';

const id = 'refugees-turn-back';

export const refugeesTurnBackStory: StoryCard = {
  id,
  title: 'Refugees Turn Back',
  track: 'mountain',
  summary: 'All Refugees on the road go 1 space away from town.',
  text: 'All Refugees on a numbered space, the V.I.P. Survivors too, go 1 space outward. Those who meet Zeds are devoured: 2 Infection, and a saving roll.',
  *resolve(game) {
    for (const unit of inPlay(game, isRefugees)) {
      const back = outward(unit.at);
      if (back && !blocked(game, unit, unit.at, back)) yield* walk(game, unit, [back], id);
    }
  },
};

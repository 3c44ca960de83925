import { outward } from '../../board/geography';
import { walk } from '../../board/route';
import { blocked } from '../../board/stacking';
import type { StoryCard } from '../../core/definitions';
import { isRefugees } from '../../core/roles';
import { inPlay } from '../../core/units';

const id = 'refugees-turn-back';

export const refugeesTurnBackStory: StoryCard = {
  id,
  title: 'Refugees Turn Back',
  level: 2,
  track: 'mountain',
  summary: 'All Refugees on the road go 1 space back.',
  text: 'Every Refugees unit on a track, V.I.P. Survivors included, moves 1 space away from Town Center (one already on a Start space stays). Any that enters a space with Zeds is devoured: Infection rises by 2 and it makes a saving roll. Villagers, and Refugees in the Refugee Camp or Hospital, are unaffected.',
  *resolve(game) {
    for (const unit of inPlay(game, isRefugees)) {
      const back = outward(unit.at);
      if (back && !blocked(game, unit, unit.at, back)) yield* walk(game, unit, [back], id);
    }
  },
};

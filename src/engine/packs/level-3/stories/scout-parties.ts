import type { Game } from '../../../kernel/game';
import { adjacent } from '../../../rules/board/geography';
import { walk } from '../../../rules/board/route';
import type { StoryCard } from '../../../rules/definitions';
import { isRefugees } from '../../../rules/roles';
import { wayToSafety } from '../../../rules/round/refugees';
import { hasZeds, inPlay } from '../../../rules/units';
import type { Unit } from '../../../rules/world';

const id = 'scout-parties';

/** Refugees with a Hit are dying, and go nowhere. */
const isWarned = (game: Game, unit: Unit): boolean =>
  isRefugees(unit) &&
  unit.hits === 0 &&
  wayToSafety(game, unit) !== null &&
  adjacent(game, unit.at).some((space) => hasZeds(game, space));

const warned = (game: Game): Unit[] => inPlay(game, (unit) => isWarned(game, unit));

export const scoutPartiesStory: StoryCard = {
  id,
  title: 'Scout Parties',
  icon: 'compass',
  track: 'least-chaos',
  timing: 'At any time, for no Action.',
  summary: 'Any time: Refugees next to Zeds step toward town.',
  text: 'All Refugees next to a Zed, the V.I.P. Survivors too, go 1 space inward, unless that space holds Zeds or is closed. Those who reach Town Center go to the Camp, with the usual 1 Infection.',
  hooks: {
    remedy: (game, peril) =>
      peril.kind === 'zeds' &&
      warned(game).some(({ at }) => at === peril.space) && { action: { type: 'play-card', card: id }, by: 1 },
  },
  power: {
    when: 'any-time',
    check: (game) => warned(game).length === 0 && 'No Refugees next to Zeds can move on.',
    *use(game) {
      for (const unit of warned(game)) {
        const to = wayToSafety(game, unit);
        if (to) yield* walk(game, unit, [to], id);
      }
    },
  },
};

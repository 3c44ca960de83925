import { adjacent } from '../../board/geography';
import { walk } from '../../board/route';
import type { StoryCard } from '../../core/definitions';
import type { Game } from '../../core/game';
import { isRefugees } from '../../core/roles';
import { hasZeds, inPlay } from '../../core/units';
import type { Unit } from '../../core/world';
import { wayToSafety } from '../../round/refugees';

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
  level: 3,
  track: 'least-chaos',
  timing: 'At any time, for no Action.',
  summary: 'Any time: Refugees next to Zeds move on.',
  text: 'All Refugees next to a Zed, the V.I.P. Survivors too, go 1 space inward, unless that space holds Zeds or is closed. Those who reach Town Center go to the Camp, with the usual 1 Infection.',
  hooks: {
    remedy: (game, harm) =>
      harm.kind === 'zeds' &&
      warned(game).some(({ at }) => at === harm.space) && { action: { type: 'play-card', card: id }, by: 1 },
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

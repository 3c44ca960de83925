import { routeTo, walk } from '../../board/route';
import type { StoryCard } from '../../core/definitions';
import { hasTrait } from '../../core/units';
import { heroTrip } from '../effects/keep-cards';

const id = 'borrowed-vehicle';

const EXTRA_POINTS = 3;

export const borrowedVehicleStory: StoryCard = {
  id,
  title: 'Borrowed Vehicle',
  level: 2,
  track: 'highway',
  timing: "During a Hero's Move Action. Not for Pickles or Horatio.",
  summary: 'A Hero moves 3 spaces further.',
  text: 'That Hero gets 3 extra movement points for this Move Action. The extra points pay only for steps from one surface space to another. All other movement rules apply.',
  power: heroTrip(id, {
    canGo: (game, hero, to) => !hasTrait(game, hero, 'animal') && !routeTo(game, hero, to, EXTRA_POINTS).refusal,
    go: (game, hero, to) => walk(game, hero, routeTo(game, hero, to, EXTRA_POINTS).path, id),
  }),
};

import { routeTo, walk } from '../../../rules/board/route';
import type { StoryCard } from '../../../rules/definitions';
import { hasTrait } from '../../../rules/units';
import { heroTrip } from '../../level-1/effects/keep-cards';

const id = 'borrowed-vehicle';

const EXTRA_POINTS = 3;

export const borrowedVehicleStory: StoryCard = {
  id,
  title: 'Borrowed Vehicle',
  icon: 'city-car',
  track: 'highway',
  timing: "As a Hero's Move Action, which is still paid. Not for Pickles or Horatio.",
  summary: 'A Hero moves 3 spaces further.',
  text: 'The Hero may take 3 more steps in this move, each from one space above ground to another. The other rules of movement hold.',
  power: heroTrip(id, {
    canGo: (game, hero, to) => !hasTrait(game, hero, 'animal') && !routeTo(game, hero, to, EXTRA_POINTS).refusal,
    go: (game, hero, to) => walk(game, hero, routeTo(game, hero, to, EXTRA_POINTS).path, id),
  }),
};

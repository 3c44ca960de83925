import type { Game } from '../../../kernel/game';
import type { StoryCard } from '../../../rules/definitions';
import { addCivilians, available, bringIn, chooseNewcomer } from '../../../rules/round/reinforcements';

const id = 'new-volunteers';

const volunteers = (game: Game): string[] => [
  ...(game.world.spareCivilians.length > 0 ? ['civilians'] : []),
  ...available(game, 'heroic'),
];

export const newVolunteersStory: StoryCard = {
  id,
  title: 'New Volunteers',
  icon: 'three-friends',
  track: 'mountain',
  timing: 'In the Action Phase, for no Action.',
  summary: 'New Civilians, or a heroic Civilian, join you in town.',
  text: 'Spare ordinary Civilians, or a heroic Civilian of your choice (of this level or lower, neither in play nor in the Cemetery), come to Town Center, with any on-entry ability.',
  power: {
    check: (game) => volunteers(game).length === 0 && 'Nobody is left to volunteer.',
    *use(game) {
      const is = yield* chooseNewcomer(game, id, volunteers(game));
      if (is === 'civilians') addCivilians(game, 'center', id);
      else if (is) yield* bringIn(game, is, 'center', id);
    },
  },
};

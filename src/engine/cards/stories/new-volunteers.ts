import type { StoryCard } from '../../core/definitions';
import type { Game } from '../../core/game';
import { addCivilians, available, bringIn, chooseNewcomer } from '../../round/reinforcements';

const id = 'new-volunteers';

const volunteers = (game: Game): string[] => [
  ...(game.world.spareCivilians.length > 0 ? ['civilians'] : []),
  ...available(game, 'heroic'),
];

export const newVolunteersStory: StoryCard = {
  id,
  title: 'New Volunteers',
  level: 1,
  track: 'mountain',
  timing: 'During the Action Phase; costs no Action.',
  summary: 'Civilians or a heroic Civilian join.',
  text: "Choose 1 available (of this game's level or lower, not in play and not in the Cemetery) ordinary Civilians or heroic Civilian unit and place it in Town Center at full Strength. Resolve its on-entry ability, if any.",
  power: {
    check: (game) => volunteers(game).length === 0 && 'Nobody is left to volunteer.',
    *use(game) {
      const is = yield* chooseNewcomer(game, id, volunteers(game));
      if (is === 'civilians') addCivilians(game, 'center', id);
      else if (is) yield* bringIn(game, is, 'center', id);
    },
  },
};

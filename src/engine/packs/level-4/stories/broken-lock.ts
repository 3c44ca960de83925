import { startOf } from '../../../rules/board/geography';
import type { StoryCard } from '../../../rules/definitions';
import { spawnZed } from '../../../rules/round/spawn';
import { findTrack } from '../../../rules/round/story';
import { delayResearch } from '../../research/progress';
import { losePart } from '../../research/super-weapon';

const id = 'broken-lock';

export const brokenLockStory: StoryCard = {
  id,
  title: 'Broken Lock',
  track: 'mountain',
  summary: 'Research suffers, and a Zed gets loose.',
  text: 'You lose a random Super Weapon part or, with none, a random early Research card from outside this game goes on top of the Research deck. Either way, a new Zed then comes to the Start space of the track with the fewest Zeds (you break ties).',
  ruling: 'The card does not say which part is lost. Here it is a random one.',
  *resolve(game) {
    if (!losePart(game, id)) delayResearch(game, id);
    yield* spawnZed(
      game,
      startOf(yield* findTrack(game, 'fewest-zeds', { rule: id, purpose: 'A Zed gets loose' })),
      id,
    );
  },
};

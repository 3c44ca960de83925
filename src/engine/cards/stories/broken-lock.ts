import { startOf } from '../../board/geography';
import type { StoryCard } from '../../core/definitions';
import { delayResearch } from '../../research/progress';
import { losePart } from '../../research/super-weapon';
import { spawnZed } from '../../round/spawn';
import { findTrack } from '../../round/story';

const id = 'broken-lock';

export const brokenLockStory: StoryCard = {
  id,
  title: 'Broken Lock',
  level: 4,
  track: 'mountain',
  summary: 'Research suffers, and a Zed gets loose.',
  text: 'If you have any Super Weapon part, lose 1; otherwise put a random early Research card that is in neither the Research deck nor its discard pile face down on top of the Research deck. In both cases, then place 1 new ordinary Zed on the Start space of the track holding the fewest Zed units (players break ties). If that Start space is full, use another Start space with room.',
  ruling: 'The card does not say who picks the lost part. Chosen: at random.',
  *resolve(game) {
    if (!losePart(game, id)) delayResearch(game, id);
    yield* spawnZed(
      game,
      startOf(yield* findTrack(game, 'fewest-zeds', { rule: id, purpose: 'A Zed gets loose' })),
      id,
    );
  },
};

import { chooseWord } from '../../core/choose';
import type { StoryCard } from '../../core/definitions';
import { delayResearch } from '../../research/progress';
import { losePart } from '../../research/super-weapon';
import { activate } from '../../round/advance';
import { findTrack } from '../../round/story';

const id = 'major-breakdown';

export const majorBreakdownStory: StoryCard = {
  id,
  title: 'Major Breakdown',
  level: 5,
  track: 'forest',
  summary: 'Lose a Super Weapon part, or suffer another way.',
  text: 'If you have any Super Weapon part, lose 1. Otherwise choose one: (a) put a random early Research card that is in neither the Research deck nor its discard pile face down on top of the Research deck; (b) activate the track holding the fewest Zed units (players break ties), as in the Zeds Phase.',
  ruling: 'The card does not say who picks the lost part. Chosen: at random.',
  *resolve(game) {
    if (losePart(game, id)) return;
    const pick = yield* chooseWord(game, { rule: id, prompt: 'What does the breakdown cost?' }, [
      ['research', 'The Research deck grows'],
      ['activate', 'The track with the fewest Zeds activates'],
    ]);
    if (pick === 'research') delayResearch(game, id);
    else yield* activate(game, yield* findTrack(game, 'fewest-zeds', { rule: id, purpose: 'A track activates' }));
  },
};

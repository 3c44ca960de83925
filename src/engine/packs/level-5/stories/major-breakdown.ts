import { chooseWord } from '../../../kernel/choose';
import type { StoryCard } from '../../../rules/definitions';
import { activate } from '../../../rules/round/advance';
import { findTrack } from '../../../rules/round/story';
import { delayResearch } from '../../research/progress';
import { losePart } from '../../research/super-weapon';

const id = 'major-breakdown';

export const majorBreakdownStory: StoryCard = {
  id,
  title: 'Major Breakdown',
  track: 'forest',
  summary: 'Lose a Super Weapon part. With none, Research slows or a track moves.',
  text: 'You lose a random Super Weapon part. With none, pick one: a random early Research card from outside this game goes on top of the Research deck, or the track with the fewest Zeds (you break ties) activates.',
  ruling: 'The card does not say which part is lost. Here it is a random one.',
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

import type { Flow, Game, Moments } from '../../../kernel/game';
import { must } from '../../../kernel/lists';
import { inward } from '../../../rules/board/geography';
import { placeName } from '../../../rules/board/map';
import { isHurt } from '../../../rules/combat/healing';
import type { StoryCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { offerCard, rollToKeep } from '../../level-1/effects/keep-cards';
import { recover } from '../../level-1/effects/recovery';

const id = 'decoy';

function* lure(game: Game, activation: Moments['mobActivated']): Flow {
  activation.cancelled = true;
  const zed = yield* chooseUnit(
    game,
    { rule: id, prompt: 'Which Zed recovers a Hit?' },
    activation.zeds.filter(isHurt),
  );
  if (zed) recover(game, zed, id);
  yield* rollToKeep(game, id, 4);
}

export const decoyStory: StoryCard = {
  id,
  title: 'Decoy',
  icon: 'scarecrow',
  track: 'forest',
  timing: 'In the Zeds Phase, when a Zed or mob is about to move.',
  summary: 'The Zeds on one space miss a move.',
  text: 'Those Zeds do nothing in this activation, and one of them that is hurt recovers 1 Hit. Then roll 1 die: on 4-6 you keep this card.',
  hooks: {
    *mobActivated(game, activation) {
      const space = must(activation.zeds[0], 'a Zed').at;
      const next = inward(space);
      if (game.world.phase !== 'zeds' || activation.cancelled || !next) return;
      const prompt = `The Zeds at ${placeName(space)} are about to move on ${placeName(next)}. Play Decoy to hold them?`;
      yield* offerCard(game, id, { prompt, space }, () => lure(game, activation));
    },
  },
};

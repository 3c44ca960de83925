import { inward, isNamed, unitsOn } from '../../board/geography';
import { placeName } from '../../board/map';
import { isHurt } from '../../combat/healing';
import { chooseUnit } from '../../core/choose';
import type { StoryCard } from '../../core/definitions';
import type { Flow, Game } from '../../core/game';
import type { Moments } from '../../core/hooks';
import { must } from '../../core/lists';
import { isZed } from '../../core/roles';
import { recover } from '../../units/zeds/recovery';
import { offerCard, rollToKeep } from '../effects/keep-cards';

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
  level: 2,
  track: 'forest',
  timing: 'In the Zeds Phase, when a Zed or mob is about to move.',
  summary: "Cancel one mob's activation.",
  text: 'Those Zeds do nothing in this activation, and one of them that is hurt recovers 1 Hit. Then roll 1 die: on 4-6 you keep this card.',
  hooks: {
    *mobActivated(game, activation) {
      const space = must(activation.zeds[0], 'a Zed').at;
      const next = inward(space);
      if (game.world.phase !== 'zeds' || activation.cancelled || !next) return;
      const matters = isNamed(game, next) || unitsOn(game, [space, next]).some((unit) => !isZed(unit));
      const prompt = `The Zeds at ${placeName(space)} are about to move on ${placeName(next)}. Play Decoy to hold them?`;
      yield* offerCard(game, id, { prompt, space, matters }, () => lure(game, activation));
    },
  },
};

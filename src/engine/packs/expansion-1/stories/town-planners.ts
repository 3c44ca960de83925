import { isTown } from '../../../rules/board/geography';
import { placeName } from '../../../rules/board/map';
import { zedsThatFit } from '../../../rules/board/stacking';
import { kill } from '../../../rules/combat/death';
import type { StoryCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isZed } from '../../../rules/roles';
import { stillAt } from '../../../rules/units';
import { offerCard } from '../../level-1/effects/keep-cards';

const id = 'town-planners';

export const townPlannersStory: StoryCard = {
  id,
  title: 'Town Planners',
  icon: 'wolf-trap',
  track: 'mountain',
  timing: 'In any phase, when Zeds are about to move into a Town space or Town Center.',
  summary: 'Kill one Zed that is about to enter the town.',
  text: 'Kill 1 of the moving Zeds, of any kind. It takes no Hits, so Tenacious does not help it, and Infection does not rise. A Spreader makes its usual roll to come back. The rest of the mob moves in. A Zed that is being placed cannot be killed.',
  ruling: 'Town Center is a Town space too, and the game is not lost if no Zed is left to enter it.',
  hooks: {
    *foesMoving(game, { units, from, to }) {
      const moving = () => zedsThatFit(game, stillAt(units, from).filter(isZed), to);
      if (!isTown(to) || moving().length === 0) return;
      const prompt = `Zeds are about to enter ${placeName(to)}. Play Town Planners to kill one?`;
      yield* offerCard(game, id, { prompt, space: from }, function* () {
        const zed = yield* chooseUnit(game, { rule: id, prompt: 'Which Zed is killed?', space: from }, moving);
        if (zed) yield* kill(game, zed, id);
      });
    },
  },
};

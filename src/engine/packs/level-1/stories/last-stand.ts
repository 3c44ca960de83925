import { askTotal } from '../../../kernel/dispatch';
import { count } from '../../../kernel/english';
import { describeFight, sayResult } from '../../../rules/combat/fight';
import type { StoryCard } from '../../../rules/definitions';
import { isFighter, isZed } from '../../../rules/roles';
import { offerCard } from '../effects/keep-cards';

const id = 'last-stand';

export const lastStandStory: StoryCard = {
  id,
  title: 'Last Stand',
  icon: 'flying-flag',
  track: 'highway',
  timing: 'When attacking Zeds have won a Hand-to-hand roll, before the Hits.',
  summary: 'Turn a lost defence into a win.',
  text: 'In place of the result, the Zeds take 1 Hit and retreat, and the defender stays, unhurt. Infection still rises.',
  hooks: {
    *fightRolled(game, { fight, dice, result }) {
      if (fight.attacking || result.foesLose || !isFighter(fight.fighter) || !fight.foes.some(isZed)) return;
      // Extra Hits come on top of any result.
      const dealt = 1 + askTotal(game, 'extraHits', fight);
      const prompt = `${sayResult(result)}. Play Last Stand? The Zeds take ${count(dealt, 'Hit')} and retreat, and you take none.`;
      yield* offerCard(
        game,
        id,
        { prompt, space: fight.space, dice, combat: describeFight(game, fight) },
        function* () {
          Object.assign(result, { dealt, taken: 0, foesLose: true });
        },
      );
    },
  },
};

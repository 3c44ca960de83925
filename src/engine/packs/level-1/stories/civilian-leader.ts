import type { Flow, Game } from '../../../kernel/game';
import { describeShot } from '../../../rules/combat/gunfire';
import type { StoryCard } from '../../../rules/definitions';
import { isOrdinaryCivilians } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';
import type { Unit } from '../../../rules/world';
import { beforeFight, offerCard } from '../effects/keep-cards';
import { markCivilians } from '../effects/rewards';
import { markUnit } from '../unit-markers';

const id = 'civilian-leader';

function* lead(game: Game, unit: Unit): Flow {
  markUnit(game, unit, id, id);
}

export const civilianLeaderStory: StoryCard = {
  id,
  title: 'Civilian Leader',
  icon: 'public-speaker',
  track: 'fewest-zeds',
  timing: 'In the PRFN phase or the Action Phase, or before ordinary Civilians roll to fight or shoot.',
  summary: 'One Civilians unit fights and shoots better from now on.',
  text: 'Pick 1 ordinary Civilians unit. It has 1 shift in all Hand-to-hand and Gunfire, starting with any that is about to be rolled, until it goes to the Cemetery.',
  ruling: 'The card may be played as any phase starts. The game offers it wherever that could matter.',
  power: {
    when: 'open',
    check: (game) => inPlay(game, isOrdinaryCivilians).length === 0 && 'No ordinary Civilians are in play.',
    use: (game) => markCivilians(game, id, id),
  },
  hooks: {
    ...beforeFight(
      id,
      (fight) => isOrdinaryCivilians(fight.fighter),
      (game, fight) => lead(game, fight.fighter),
    ),
    *beforeShot(game, shot) {
      if (!isOrdinaryCivilians(shot.shooter)) return;
      const question = {
        prompt: 'Play Civilian Leader on the shooters? They get 1 shift for good.',
        combat: describeShot(game, shot),
      };
      yield* offerCard(game, id, question, () => lead(game, shot.shooter));
    },
  },
};

import { describeShot } from '../../combat/gunfire';
import type { StoryCard } from '../../core/definitions';
import type { Flow, Game } from '../../core/game';
import { isOrdinaryCivilians } from '../../core/roles';
import { inPlay } from '../../core/units';
import type { Unit } from '../../core/world';
import { markUnit } from '../../units/unit-markers';
import { beforeFight, offerCard } from '../effects/keep-cards';
import { markCivilians } from '../effects/rewards';

const id = 'civilian-leader';

function* lead(game: Game, unit: Unit): Flow {
  markUnit(game, unit, id, id);
}

export const civilianLeaderStory: StoryCard = {
  id,
  title: 'Civilian Leader',
  icon: 'public-speaker',
  level: 1,
  track: 'fewest-zeds',
  timing: 'In the PRFN phase or the Action Phase, or before ordinary Civilians roll to fight or shoot.',
  summary: 'One Civilians unit gets 1 shift for good.',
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
        matters: true,
      };
      yield* offerCard(game, id, question, () => lead(game, shot.shooter));
    },
  },
};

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
  level: 1,
  track: 'fewest-zeds',
  timing: 'At the start of any phase, or just before any combat is rolled.',
  summary: 'One Civilians unit gets 1 shift for good.',
  text: 'Put the Civilian Leader marker on 1 ordinary Civilians unit in play. That unit gets 1 shift in all its Hand-to-hand (attacking or defending) and all its Gunfire until it goes to the Cemetery. If played before a combat, the shift already counts in that combat.',
  ruling:
    'It is played in the PRFN phase or the Action Phase, and is also offered whenever ordinary Civilians are about to fight or shoot.',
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

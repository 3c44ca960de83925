import { numberOf } from '../../board/geography';
import { volleyAtMob } from '../../combat/gunfire';
import { chooseSpace } from '../../core/choose';
import type { StoryCard } from '../../core/definitions';
import type { Game } from '../../core/game';
import { must } from '../../core/lists';
import { zedsAt } from '../../core/units';
import type { Place } from '../../core/words';
import { rollToKeep } from '../effects/keep-cards';
import { zedSpaces } from '../effects/zeds';

const id = 'old-cannon';

const inRange = (game: Game): Place[] => zedSpaces(game).filter((space) => (numberOf(space) ?? Infinity) <= 1);

export const oldCannonStory: StoryCard = {
  id,
  title: 'Old Cannon',
  icon: 'cannon',
  level: 5,
  track: 'tunnel',
  timing: 'In the Action Phase, for no Action, with Zeds on a #0 or #1 space.',
  summary: 'Strength 5 Gunfire at Zeds near town.',
  text: 'The Zeds on one #0 or #1 space suffer a Strength 5 Gunfire attack, with no shooter, Ammo, shifts or Super Weapon. Then roll 1 die: on 6 you keep this card.',
  ruling: 'An earlier wording keeps the cannon above ground. Here it reaches the tunnel too, as corrected.',
  power: {
    check: (game) => inRange(game).length === 0 && 'No Zeds are on a #0 or #1 space.',
    *use(game) {
      const space = must(
        yield* chooseSpace(game, { rule: id, prompt: 'Where does the cannon fire?' }, inRange(game)),
        'a target',
      );
      yield* volleyAtMob(game, zedsAt(game, space), 5, id);
      yield* rollToKeep(game, id, 6);
    },
  },
};

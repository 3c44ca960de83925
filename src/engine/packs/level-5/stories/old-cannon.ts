import { askFirst } from '../../../kernel/dispatch';
import type { Game } from '../../../kernel/game';
import { must } from '../../../kernel/lists';
import { numberOf } from '../../../rules/board/geography';
import { volleyAtMob } from '../../../rules/combat/gunfire';
import type { StoryCard } from '../../../rules/definitions';
import { chooseSpace } from '../../../rules/questions';
import { zedsAt } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import { rollToKeep } from '../../level-1/effects/keep-cards';
import { zedSpaces } from '../../level-1/effects/zeds';

const id = 'old-cannon';

const inRange = (game: Game): Place[] => zedSpaces(game).filter((space) => (numberOf(space) ?? Infinity) <= 1);

export const oldCannonStory: StoryCard = {
  id,
  title: 'Old Cannon',
  icon: 'cannon',
  track: 'tunnel',
  timing: 'In the Action Phase, for no Action, with Zeds on a #0 or #1 space.',
  summary: 'A free Strength 5 shot at Zeds near town.',
  text: 'The Zeds on one #0 or #1 space suffer a Strength 5 Gunfire attack, with no shooter, Ammo, shifts or Super Weapon. Then roll 1 die: on 6 you keep this card.',
  ruling: 'An earlier wording keeps the cannon above ground. Here it reaches the tunnel too, as corrected.',
  power: {
    check: (game) =>
      askFirst(game, 'holdsFire', null)?.message ?? (inRange(game).length === 0 && 'No Zeds are on a #0 or #1 space.'),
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

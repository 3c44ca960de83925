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
  level: 5,
  track: 'tunnel',
  timing: 'During the Action Phase; costs no Action. Needs Zeds on a #0 or #1 space.',
  summary: 'Strength 5 Gunfire at Zeds near town.',
  text: 'Make a Strength 5 Gunfire attack on the Zeds in any one #0 or #1 space. It needs no firing unit, uses no Ammo and gets no shifts or Super Weapon effects. Then roll 1 die: 1-5 discard this card; 6 keep it for another use.',
  ruling:
    'One wording limits the target to surface spaces. Chosen: the corrected wording, which allows tunnel #0 and #1 too.',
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

import { volleyAtMob } from '../../combat/gunfire';
import type { StoryCard } from '../../core/definitions';
import { stillAt } from '../../core/units';
import { beforeFight } from '../effects/keep-cards';

const id = 'thrown-objects';

export const thrownObjectsStory: StoryCard = {
  id,
  title: 'Thrown Objects',
  level: 4,
  track: 'highway',
  timing: 'When a Player unit is attacked in Hand-to-hand, before the dice are rolled.',
  summary: 'Strength 2 Gunfire at attackers, before the fight.',
  text: 'Make a Strength 2 Gunfire attack on the attackers, with no shifts and no Ammo or Action cost, and apply its Hits. If any attacker is left, fight the Hand-to-hand using the Strengths as they now stand.',
  ruling: 'Listed both with the level 3 cards and as level 4. Chosen: level 4.',
  hooks: beforeFight(
    id,
    (fight) => !fight.attacking,
    (game, fight) => volleyAtMob(game, stillAt(fight.foes, fight.space), 2, id),
  ),
};

import { volleyAtMob } from '../../../rules/combat/gunfire';
import type { StoryCard } from '../../../rules/definitions';
import { stillAt } from '../../../rules/units';
import { beforeFight } from '../../level-1/effects/keep-cards';

const id = 'thrown-objects';

export const thrownObjectsStory: StoryCard = {
  id,
  title: 'Thrown Objects',
  icon: 'brick-pile',
  track: 'highway',
  timing: 'Before the roll, when one of your fighters is attacked in Hand-to-hand.',
  summary: 'A free Strength 2 shot at attackers, before the fight.',
  text: 'The attackers first suffer a free Strength 2 Gunfire attack, with no shifts. Any who are left then fight at the Strength they have now.',
  ruling: 'The sources list this card under both Level III and Level IV. Here it is Level IV.',
  hooks: beforeFight(
    id,
    (fight) => !fight.attacking,
    (game, fight) => volleyAtMob(game, stillAt(fight.foes, fight.space), 2, id),
  ),
};

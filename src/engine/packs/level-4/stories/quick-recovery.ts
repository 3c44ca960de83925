import type { Game } from '../../../kernel/game';
import { must } from '../../../kernel/lists';
import { isNamed, isUnderground, mapSpaces } from '../../../rules/board/geography';
import { isZedsControlled } from '../../../rules/board/markers';
import { travel } from '../../../rules/board/movement';
import { closedTo, noRoom } from '../../../rules/board/stacking';
import { restore } from '../../../rules/combat/healing';
import type { StoryCard } from '../../../rules/definitions';
import { chooseSpace, chooseUnit } from '../../../rules/questions';
import { lowerInfection } from '../../../rules/resources';
import { isCivilians } from '../../../rules/roles';
import { unitsAt } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import type { Unit } from '../../../rules/world';

const id = 'quick-recovery';

const patients = (game: Game): Unit[] => unitsAt(game, 'hospital').filter(isCivilians);

export const quickRecoveryStory: StoryCard = {
  id,
  title: 'Quick Recovery',
  icon: 'bandage-roll',
  track: 'tunnel',
  timing: 'In the Action Phase, for no Action, with Civilians in a Hospital bed.',
  summary: 'Civilians leave the Hospital fully healed.',
  text: 'A Civilians unit of any kind leaves its bed fully healed, even from a coma, and Infection drops by exactly 1. Put it on any named space above ground that has room, and neither Zeds nor Chaos.',
  power: {
    check: (game) => patients(game).length === 0 && 'No Civilians are in a Hospital bed.',
    *use(game) {
      const unit = must(yield* chooseUnit(game, { rule: id, prompt: 'Who recovers?' }, patients(game)), 'a patient');
      restore(game, unit, id);
      lowerInfection(game, 1, id);
      const isSafe = (space: Place) => isNamed(game, space) && !isUnderground(space) && !isZedsControlled(game, space);
      const open = () =>
        mapSpaces(game).filter((space) => isSafe(space) && !closedTo(game, unit, space) && !noRoom(game, unit, space));
      const to = yield* chooseSpace(game, { rule: id, prompt: 'Where do they go?' }, open);
      if (to) yield* travel(game, [unit], [to], 'jump', id);
    },
  },
};

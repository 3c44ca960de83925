import { isNamed, isUnderground, mapSpaces } from '../../board/geography';
import { isZedsControlled } from '../../board/markers';
import { travel } from '../../board/movement';
import { closedTo, noRoom } from '../../board/stacking';
import { restore } from '../../combat/healing';
import { chooseSpace, chooseUnit } from '../../core/choose';
import type { StoryCard } from '../../core/definitions';
import type { Game } from '../../core/game';
import { must } from '../../core/lists';
import { lowerInfection } from '../../core/resources';
import { isCivilians } from '../../core/roles';
import { unitsAt } from '../../core/units';
import type { Place } from '../../core/words';
import type { Unit } from '../../core/world';

const id = 'quick-recovery';

const patients = (game: Game): Unit[] => unitsAt(game, 'hospital').filter(isCivilians);

export const quickRecoveryStory: StoryCard = {
  id,
  title: 'Quick Recovery',
  level: 4,
  track: 'tunnel',
  timing: 'During the Action Phase; costs no Action. Needs a Civilians unit in a Hospital bed.',
  summary: 'Civilians leave the Hospital fully healed.',
  text: 'Choose 1 Civilians unit (ordinary, heroic or special) in a Hospital bed. Remove its coma and all its Hits and turn it to its full side. Lower Infection by exactly 1. Then place it on any named surface space that has room and is not Zeds-controlled (no Zeds and no Chaos).',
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

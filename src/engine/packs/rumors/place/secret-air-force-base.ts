import { chooseWord } from '../../../kernel/choose';
import type { Game } from '../../../kernel/game';
import { numberOf, trackSpaces } from '../../../rules/board/geography';
import { canBeHealed, healOneOf } from '../../../rules/combat/healing';
import { gainActions } from '../../../rules/resources';
import { isFoe } from '../../../rules/roles';
import { hasPlayerUnit, inPlay } from '../../../rules/units';
import type { Unit } from '../../../rules/world';
import { canAffordResearch, freeResearch } from '../../research/attempt';
import { placeRumor } from '../rumor';

const id = 'secret-air-force-base';

const patients = (game: Game): Unit[] => inPlay(game, (unit) => !isFoe(unit) && canBeHealed(game, unit));

export const secretAirForceBase = placeRumor({
  id,
  title: 'Secret Air Force Base',
  icon: 'jet-fighter',
  summary: 'A place next to town. Keep a unit there for a free Heal, Research or extra Action each round.',
  text: 'It goes on any #1 space. End an Action Phase with a Player unit on it to pick one favour: a free Heal for any unit, a free Research Action, or 1 more Action to use at once.',
  ruling:
    "Once a round, after the Event card's own ending, with unspent Actions already lost. The Heal reaches anywhere. The Research needs no Scientist, but still costs the card's Supplies.",
  sites: (game) => trackSpaces(game).filter((space) => numberOf(space) === 1),
  hooks: {
    boon: (_, __, at) => ({ at, actions: 1, everyRound: true }),
    *phaseEnd(game, phase, site) {
      if (phase !== 'action' || !hasPlayerUnit(game, site)) return;
      const question = { rule: id, prompt: 'What does the Secret Air Force Base provide?', space: site };
      const pick = yield* chooseWord(game, question, () => [
        patients(game).length > 0 && ['heal', 'A free Heal'],
        canAffordResearch(game) && ['research', 'A free Research Action'],
        ['action', '1 more Action, now'],
      ]);
      if (pick === 'heal') yield* healOneOf(game, patients(game), id);
      else if (pick === 'research') yield* freeResearch(game);
      else gainActions(game, 1, id);
    },
  },
});

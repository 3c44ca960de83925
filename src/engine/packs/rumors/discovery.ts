import { list } from '../../kernel/english';
import type { Flow, Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { type Refusal, type RuleId, refuse } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import type { ActionRule } from '../../rules/actions/action-rule';
import { cannotAct, oneAction, withUnit, wrongPhase } from '../../rules/actions/actors';
import { mapSpaces, unitsOn } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import { hasChaos } from '../../rules/board/markers';
import { chooseUnit } from '../../rules/questions';
import { isPlayerUnit } from '../../rules/roles';
import { nameOf, unitById, unitsAt } from '../../rules/units';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { rumorById } from './all-rumors';
import { hiddenRumorAt, moveRumor, rumorsThatAre, whereIs } from './whereabouts';

export const canDiscover = ({ role }: Pick<Unit, 'role'>): boolean =>
  role === 'hero' || role === 'heroic' || role === 'special';

function* reveal(game: Game, finder: Unit, rule: RuleId): Flow {
  const rumor = rumorById(must(hiddenRumorAt(game, finder.at), 'a rumor'));
  // It is face up from here on, also while its site is being chosen.
  moveRumor(game, rumor.id, { is: 'hand' });
  report(game, rule, { type: 'card', deck: 'rumor', heading: 'Rumor revealed', card: rumor.id, title: rumor.title }, [
    finder,
  ]);
  yield* rumor.reveal(game, finder);
}

/** In board order, which gives nothing away. */
const rumoredSpaces = (game: Game): Place[] => {
  const hidden = rumorsThatAre(game, 'hidden').map((rumor) => whereIs(game, rumor)?.on);
  return hidden.length > 0 ? mapSpaces(game).filter((space) => hidden.includes(space)) : [];
};

export function* revealAwaited(game: Game): Flow {
  const rule = 'rumor.wait';
  for (const space of rumoredSpaces(game)) {
    if (hasChaos(game, space)) continue;
    const waiting = unitsAt(game, space).filter((unit) => canDiscover(unit) && unit.since < game.world.round);
    const finder = yield* chooseUnit(
      game,
      { rule, prompt: `Who uncovers the rumor at ${placeName(space)}?`, space },
      waiting,
    );
    if (finder) yield* reveal(game, finder, rule);
  }
}

export function blindTo(game: Game, { units, place }: { units: readonly Unit[]; place: Place }): string | false {
  if (units.length === 0 || !hiddenRumorAt(game, place) || [...units, ...unitsAt(game, place)].some(canDiscover))
    return false;
  const names = list(units.map((unit) => nameOf(game, unit)));
  return `${names} cannot reveal the rumor there. That takes a Hero, or heroic or special Civilians.`;
}

function cannotReveal(game: Game, unit: Unit): Refusal | null {
  if (!canDiscover(unit))
    return refuse('rumor.who', 'Only Heroes, heroic Civilians and special Civilians discover rumors.');
  if (!hiddenRumorAt(game, unit.at)) return refuse('rumor.reveal', 'There is no face-down rumor on this space.');
  if (hasChaos(game, unit.at)) return refuse('rumor.chaos', 'Chaos hides the rumor. Restore order here first.');
  return wrongPhase(game, 'rumor.reveal') ?? cannotAct(game, unit);
}

export const revealRumor: ActionRule<'reveal-rumor'> = {
  rule: 'rumor.reveal',
  ownsCost: true,
  takesAction: true,
  fields: { unit: 'id' },
  candidates: (game) =>
    unitsOn(game, rumoredSpaces(game))
      .filter(isPlayerUnit)
      .map((unit) => ({ type: 'reveal-rumor', unit: unit.id })),
  check: (game, action) => withUnit(game, action.unit, (unit) => cannotReveal(game, unit)),
  cost: oneAction,
  perform: (game, action) => reveal(game, unitById(game, action.unit), 'rumor.reveal'),
  preview: () => ({
    notes: ['This cannot be undone. Waiting is free: a unit that stays here turns it over next round.'],
  }),
  offer: () => ({ label: 'Reveal the rumor', icon: 'magnifying-glass' }),
};

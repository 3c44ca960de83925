import type { Flow, Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { refuse } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import type { ActionRule } from '../../rules/actions/action-rule';
import { wrongPhase } from '../../rules/actions/actors';
import { chooseUnit } from '../../rules/questions';
import { fightersAt, hitsToKill, nameOf, unitById } from '../../rules/units';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { rumorById } from './all-rumors';
import { holderOf, moveRumor, rumorsThatAre } from './whereabouts';

const rule = 'rumor.attach';

function handOver(game: Game, rumor: string, to: Unit): void {
  moveRumor(game, rumor, { is: 'held', on: to.id });
  tell(game, rule, `${rumorById(rumor).title} goes to ${nameOf(game, to)}.`, [to]);
}

/** When a holder goes to the Cemetery, another unit where it fell may take each item. */
export function* bequeath(game: Game, fallen: Unit, from: Place): Flow {
  if (fallen.at !== 'cemetery') return;
  const survives = (unit: Unit) => unit.hits < hitsToKill(game, unit);
  for (const rumor of rumorsThatAre(game, 'held', fallen.id)) {
    const { title } = rumorById(rumor);
    const question = { rule, prompt: `Who takes up the ${title}?`, pass: 'Nobody: it leaves the game', space: from };
    const heir = yield* chooseUnit(game, question, fightersAt(game, from).filter(survives));
    if (heir) handOver(game, rumor, heir);
    else {
      moveRumor(game, rumor, { is: 'box' });
      tell(game, rule, `The ${title} is lost.`);
    }
  }
}

const comradesOf = (game: Game, holder: Unit): Unit[] => fightersAt(game, holder.at).filter((unit) => unit !== holder);

export const giveRumor: ActionRule<'give-rumor'> = {
  rule,
  fields: { rumor: 'id', to: 'id' },
  candidates: (game) =>
    rumorsThatAre(game, 'held').flatMap((rumor) =>
      comradesOf(game, must(holderOf(game, rumor), 'a holder')).map((to) => ({ type: 'give-rumor', rumor, to: to.id })),
    ),
  check(game, action) {
    const holder = holderOf(game, action.rumor);
    if (!holder) return refuse(rule, 'No unit holds that item.');
    const isComrade = comradesOf(game, holder).some((unit) => unit.id === action.to);
    return isComrade
      ? wrongPhase(game, rule)
      : refuse(rule, "An item can go only to another fighter on its holder's space.");
  },
  *perform(game, action) {
    handOver(game, action.rumor, unitById(game, action.to));
  },
  offer: (game, action) => ({
    label: `Give to ${nameOf(game, unitById(game, action.to))}`,
    group: `Give ${rumorById(action.rumor).title}`,
    icon: 'present',
    unit: holderOf(game, action.rumor)?.id ?? null,
    target: action.to,
    card: { kind: 'rumor', id: action.rumor },
  }),
};

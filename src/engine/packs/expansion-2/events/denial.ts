import type { Game } from '../../../kernel/game';
import { type Refusal, refuse } from '../../../kernel/refusal';
import type { EventCard } from '../../../rules/definitions';
import { isPlayerUnit } from '../../../rules/roles';
import { nameOf } from '../../../rules/units';
import type { Unit } from '../../../rules/world';
import { isBesideZeds } from '../../level-1/effects/danger';

const id = 'denial';

const frozen = (game: Game, unit: Unit | null): Refusal | false =>
  !!unit &&
  isPlayerUnit(unit) &&
  isBesideZeds(game, unit) &&
  refuse(id, `With Zeds so near, ${nameOf(game, unit)} can neither move nor shoot in this phase.`);

export const denialEvent: EventCard = {
  id,
  title: 'Denial',
  act: 1,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 0, outbreak: true, eat: 'die', zeds: ['forest', 'highway'], actions: 2 },
  summary: 'Your units next to Zeds freeze: they can neither move nor shoot.',
  text: 'In this Action Phase a Player unit that is on or next to a space with Zeds may not start a move or make a Gunfire attack, free or paid. Zeds on a Start space count. A unit farther off may still move up to them, attack in that same move, or fire at long range.',
  ruling: "Zeds on the unit's own space count too. It binds trains, which may still turn, and not Refugees.",
  phase: 'action',
  hooks: { grounded: frozen, holdsFire: frozen },
};

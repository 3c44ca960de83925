import type { Decision } from '../../kernel/decision';
import { keptDice } from '../../kernel/dice';
import { count } from '../../kernel/english';
import type { Game } from '../../kernel/game';
import { total } from '../../kernel/lists';
import type { GameState } from '../../kernel/world';
import { startOf } from '../../rules/board/geography';
import { placeName, TRACK_NAMES } from '../../rules/board/map';
import { combatTable } from '../../rules/combat/odds';
import { isInPlay } from '../../rules/roles';
import { handOf } from '../../rules/round/story';
import { hitsToKill, nameOf, unitById } from '../../rules/units';
import type { DecisionView, OptionView } from '../../rules/view';
import { TRACKS, type UnitId } from '../../rules/words';
import { ENTRIES, entryOf } from '../text/entries';
import { mentionsOf } from '../text/narrate';

function standsFor(game: Game, { of, space, explained }: Decision, id: string): Partial<OptionView> {
  if (of === 'space') return { label: placeName(id), space: id };
  if (of === 'unit') {
    const unit = unitById(game, id);
    const hurt = unit.hits > 0 && isInPlay(unit) && `${unit.hits} of ${hitsToKill(game, unit)} Hits taken`;
    const where = unit.at !== space && `At ${placeName(unit.at)}`;
    return { label: nameOf(game, unit), unit: id, detail: [where, hurt].filter(Boolean).join(', ') || null };
  }
  const track = TRACKS.find((known) => known === id);
  if (of === 'track' && track) return { label: TRACK_NAMES[track], space: startOf(track) };
  const listed = of === 'new-unit' ? 'unit' : ENTRIES.find(({ kind }) => kind === of)?.kind;
  const kind = of === 'hand' ? handOf(game).find((card) => card.id === id)?.kind : listed;
  const entry = kind && entryOf(kind, id);
  return entry ? { label: entry.title, detail: explained ? null : entry.summary, card: { kind: entry.kind, id } } : {};
}

/** What the dice of a fight or a shot would do, kept or changed, or what rolling them again might. */
function stakeOf({ combat, dice: rolled, notes }: Decision, id: string): string | null {
  const dice = notes?.[id]?.dice ?? rolled;
  if (!combat || !dice) return null;
  const { rows, success } = combatTable(combat);
  const gunfire = combat.kind === 'gunfire';
  if (id === 'reroll') return `${Math.round(success * 100)}% to ${gunfire ? 'hit' : 'win'}`;
  const result = combat.results[rows.findIndex(({ totals }) => totals.includes(total(keptDice(dice, 2))))];
  if (!result || (id !== 'pass' && dice === rolled)) return null;
  if (gunfire) return `Deal ${count(result.dealt, 'Hit')}`;
  return `Deal ${result.dealt}, take ${result.taken}, ${result.foesLose ? 'win' : 'retreat'}`;
}

/** An owned Hero fights, is named, has the ability or the item that asks, or was given the order that led here. */
function heroesIn(game: Game, { rule, unit, combat }: Decision, resolving: GameState['resolving']): UnitId[] {
  const order = resolving?.action;
  const ordered = order && order.type !== 'end-phase' ? ['unit' in order && order.unit, resolving.answers.at(-1)] : [];
  return game.world.owners
    .flatMap((id) => id ?? [])
    .filter((id) => rule === unitById(game, id).is || [unit, combat?.fighter, ...ordered].includes(id));
}

export function viewDecision(game: Game, decision: Decision, resolving: GameState['resolving']): DecisionView {
  const { rule, prompt, space = null, combat = null, dice = null, routine = null } = decision;
  const options = decision.options.map((id): OptionView => {
    const note = decision.notes?.[id];
    const stake = stakeOf(decision, id);
    const blank = {
      id,
      label: id,
      detail: null,
      unit: null,
      space: null,
      card: null,
      combat: null,
      dice: null,
    };
    return {
      ...blank,
      ...(note?.label ? {} : standsFor(game, decision, id)),
      ...note,
      ...(stake && { detail: stake }),
    };
  });
  // The best fighter comes first.
  options.sort((a, b) => (a.combat && b.combat ? b.combat.column - a.combat.column : 0));
  const mentions = mentionsOf(game, decision.unit ? [unitById(game, decision.unit)] : [], decision.player);
  return { rule, prompt, mentions, options, heroes: heroesIn(game, decision, resolving), space, combat, dice, routine };
}

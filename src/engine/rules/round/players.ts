import type { Flow, Game } from '../../kernel/game';
import { report } from '../../kernel/report';
import { chooseUnit } from '../questions';
import { isHero, isInPlay } from '../roles';
import { inPlay, nameOf, unitById } from '../units';

const rule = 'players.heroes';

/** A sentence and its mention must spell a player alike, for the table to put their name there. */
export const seatName = (player: number) => `Player ${player + 1}`;

/** Each player without a Hero takes over an unowned Hero or heroic Civilian, if there is one. */
export function* seatPlayers(game: Game): Flow {
  const { owners } = game.world;
  for (const [player, owned] of owners.entries()) {
    if (owned && isInPlay(unitById(game, owned))) continue;
    const free = inPlay(game, (unit) => (isHero(unit) || unit.role === 'heroic') && !owners.includes(unit.id));
    const unit = yield* chooseUnit(game, { rule, prompt: `Whom does ${seatName(player)} take over?`, player }, free);
    owners[player] = unit?.id ?? null;
    if (unit)
      report(game, rule, { type: 'effect', says: `${seatName(player)} takes over ${nameOf(game, unit)}.`, player }, [
        unit,
      ]);
  }
}

export function dealHeroes(game: Game): void {
  const heroes = inPlay(game, isHero);
  const { players } = game.world.setup;
  game.world.owners = Array.from({ length: players }, (_, player) => (players > 1 && heroes[player]?.id) || null);
}

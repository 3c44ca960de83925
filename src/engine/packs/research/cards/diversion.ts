import type { Flow, Game } from '../../../kernel/game';
import { adjacent, unitsOn } from '../../../rules/board/geography';
import { placeName } from '../../../rules/board/map';
import { hit } from '../../../rules/combat/hits';
import { retreat } from '../../../rules/combat/retreat';
import { chooseUnit } from '../../../rules/questions';
import { isOrdinaryCivilians, isZed } from '../../../rules/roles';
import { stillAt } from '../../../rules/units';
import type { Unit } from '../../../rules/world';
import type { ResearchCard } from '../progress';

declare module '../../../rules/world' {
  interface UnitRoundNotes {
    diverted?: boolean;
  }
}

const id = 'diversion';

function* release(_: Game, { zeds }: { zeds: readonly Unit[] }): Flow {
  for (const zed of zeds) delete zed.thisRound.diverted;
}

export const diversionResearch: ResearchCard = {
  id,
  title: 'Diversion',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Civilians may take a Hit to stall adjacent Zeds.',
  text: 'While this card is current, whenever Zeds are about to move, ordinary Civilians next to them may take 1 Hit and retreat 1 space inward. Those Zeds then stay put for this activation. New Zeds are still placed.',
  hooks: {
    // Stalled Zeds lose any second move too, and are free again outside that activation.
    mobActivated: release,
    activated: release,
    *foesMoving(game, move) {
      move.units = move.units.filter((zed) => !zed.thisRound.diverted);
      if (!move.units.some(isZed)) return;
      const prompt = `The Zeds at ${placeName(move.from)} are about to move. Who takes 1 Hit and retreats to stall them?`;
      const unit = yield* chooseUnit(
        game,
        { rule: id, prompt, pass: 'Nobody', space: move.from },
        unitsOn(game, adjacent(game, move.from)).filter(isOrdinaryCivilians),
      );
      if (!unit) return;
      const space = unit.at;
      for (const zed of move.units) zed.thisRound.diverted = true;
      move.units = [];
      unit.defiant = false;
      yield* hit(game, unit, 1, id);
      yield* retreat(game, stillAt([unit], space), 'inward', id);
    },
  },
};

import { whenSettled } from '../../kernel/consequences';
import { askFirst } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { tell } from '../../kernel/report';
import { inward } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import { hasMarker } from '../../rules/board/markers';
import { travel } from '../../rules/board/movement';
import { cannotEndOn } from '../../rules/board/route';
import type { Shift } from '../../rules/combat/combat-report';
import type { Fight } from '../../rules/combat/sides';
import { FIGHT_COLUMNS } from '../../rules/combat/tables';
import type { UnitKind } from '../../rules/definitions';
import { isZed } from '../../rules/roles';
import { hasZeds, isReduced } from '../../rules/units';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';

const id = 'betty-bolivar';
const TOP_COLUMN = FIGHT_COLUMNS.length - 1;

const isHers = ({ fighter, foes }: Fight, self: Unit): boolean => fighter === self && foes.some(isZed);

const stillCounts = ({ rules, world }: Game, { rule }: Shift): boolean =>
  !!rules.stories.get(rule)?.timing || !!world.research?.parts.includes(rule);

function* pressOn(game: Game, self: Unit, from: Place): Flow {
  const to = inward(from);
  if (self.at !== from || !to || !hasZeds(game, to) || hasMarker(game, to, 'no-entry')) return;
  if (cannotEndOn(game, self, to) || askFirst(game, 'barred', { unit: self, from, to })) return;
  tell(game, id, `Betty cannot stop herself, and goes for the Zeds at ${placeName(to)}.`, [self]);
  yield* travel(game, [self], [to], 'walk', id);
}

export const bettyBolivar: UnitKind = {
  id,
  title: 'Betty Bolivar',
  shortName: 'Betty',
  icon: 'chainsaw',
  role: 'hero',
  level: 1,
  strength: [3, 2],
  hits: [1, 1],
  move: 4,
  traits: ['no-gunfire'],
  summary: 'She fights any mob as though she were three times as strong.',
  ruling: "Reckless goes toward Town Center, and a lost fight ends it. An Event card's shifts do not count for her.",
  abilities: [
    {
      id: 'ferocious',
      title: 'Ferocious',
      kind: 'passive',
      text: 'Against Zeds, Strengths are not compared: she fights on the Players ×3 column, or ×2 when reduced. Only shifts from Keep cards and the Super Weapon count, so neither Terrain nor a train does.',
      hooks: {
        startColumn: (game, fight, self) => isHers(fight, self) && TOP_COLUMN - Number(isReduced(game, self)),
        ignoresShift: (game, { fight, shift }, self) => isHers(fight, self) && !stillCounts(game, shift),
      },
    },
    {
      id: 'reckless',
      title: 'Reckless',
      kind: 'reaction',
      text: 'Whenever she beats Zeds and the next space toward Town Center holds more, she must move there, alone and for free, and attack. Only No Entry or a lack of room stops her.',
      hooks: {
        *fightOver(game, { fight, result }, self) {
          if (isHers(fight, self) && result.foesLose) yield* whenSettled(game, () => pressOn(game, self, fight.space));
        },
      },
    },
    {
      id: 'lucky',
      title: 'Lucky',
      kind: 'passive',
      text: 'She rolls 2 dice for her saving roll, and keeps the higher.',
      hooks: { saveDice: (_, unit, self) => unit === self && 1 },
    },
  ],
};

import type { Flow, Game } from '../../kernel/game';
import type { Hooks } from '../../kernel/listener';
import { byId } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import { inward } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import { volley } from '../../rules/combat/gunfire';
import { hit } from '../../rules/combat/hits';
import type { UnitMarker } from '../../rules/definitions';
import { chooseUnit } from '../../rules/questions';
import { isFighter, isLooters } from '../../rules/roles';
import { nameOf, stillAt, strengthOf, unitsAt } from '../../rules/units';
import type { Unit } from '../../rules/world';
import { secondMove } from './effects/shared-abilities';

export function markUnit(game: Game, unit: Unit, marker: string, rule: RuleId): void {
  if (!unit.markers.includes(marker)) unit.markers.push(marker);
  tell(game, rule, `${nameOf(game, unit)} at ${placeName(unit.at)}: ${game.rules.markers.get(marker)?.title}.`, [unit]);
}

const has = (unit: Unit, marker: string): boolean => unit.markers.includes(marker);
const anyHas = (units: readonly Unit[], marker: string): boolean => units.some((unit) => has(unit, marker));

const markerOn =
  (on: UnitMarker['on']) =>
  (id: string, title: string, icon: string, text: string, hooks: Hooks): UnitMarker => ({
    on,
    id,
    title,
    icon,
    summary: text,
    text,
    hooks,
  });

const forCivilians = markerOn('civilians');
const marker = markerOn('zeds');

const oneShift = (id: string, title: string, icon: string): UnitMarker =>
  forCivilians(
    id,
    title,
    icon,
    'These Civilians get 1 shift in all their Hand-to-hand and Gunfire, until they go to the Cemetery.',
    {
      fightShift: (_, { fighter }) => has(fighter, id) && 1,
      shotShift: (_, { shooter }) => has(shooter, id) && 1,
    },
  );

function* spit(game: Game, zed: Unit): Flow {
  const rule = 'pestilent';
  const space = inward(zed.at);
  if (!space || space === 'center') return;
  const victims = unitsAt(game, space).filter((unit) => isFighter(unit) || isLooters(unit));
  const victim = yield* chooseUnit(game, { rule, prompt: 'Whom do the Pestilent Zeds spit at?', space }, victims);
  if (victim) yield* hit(game, victim, yield* volley(game, [victim], strengthOf(game, zed), rule), rule);
}

export const UNIT_MARKERS: ReadonlyMap<string, UnitMarker> = byId([
  oneShift('well-armed', 'Well Armed', 'shotgun'),
  oneShift('civilian-leader', 'Civilian Leader', 'star-medal'),
  forCivilians(
    'trained',
    'Trained',
    'whistle',
    'These Civilians have 2 more Strength on both sides, until they go to the Cemetery.',
    {
      strengthBonus: (_, unit) => has(unit, 'trained') && 2,
    },
  ),
  {
    ...marker(
      'fast',
      'Fast',
      'sprint',
      'Once its track has moved, this Zed runs on by itself for 1 space, unless the round is BRAINS!',
      {
        *activated(game, { zeds }) {
          for (const zed of zeds) if (has(zed, 'fast')) yield* secondMove(game, zed, 'fast');
        },
      },
    ),
    knack: { fast: true },
  },
  marker('smart', 'Smart', 'brain', 'When this Zed or its mob attacks, the Zeds get 1 shift.', {
    fightShift: (_, { foes, attacking }) => !attacking && anyHas(foes, 'smart') && -1,
  }),
  marker('tenacious', 'Tenacious', 'armor-vest', 'Roll 1 die for each Hit that this Zed would take: 1-3 cancels it.', {
    protection: (_, unit) => has(unit, 'tenacious') && [1, 2, 3],
  }),
  marker(
    'toxic',
    'Toxic',
    'poison-bottle',
    'Infection goes up by 3, not 1, for any Hand-to-hand that this Zed is part of.',
    {
      fightInfection: (_, { foes }) => anyHas(foes, 'toxic') && 3,
    },
  ),
  marker(
    'pestilent',
    'Pestilent',
    'fly',
    'When this Zed advances without a fight, it makes a Gunfire attack at its own Strength on one fighter or Looters unit on the next space inward, but not into Town Center.',
    {
      *zedsAdvanced(game, { units, to, fought }) {
        for (const zed of fought ? [] : stillAt(units, to)) if (has(zed, 'pestilent')) yield* spit(game, zed);
      },
    },
  ),
  marker(
    'leader',
    'Leader',
    'crowned-skull',
    'The Zeds get 1 shift in every Hand-to-hand that this Zed or its mob is in.',
    {
      fightShift: (_, { foes }) => anyHas(foes, 'leader') && -1,
    },
  ),
]);

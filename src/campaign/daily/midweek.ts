import { type Aim, type Chance, chanceOf, must, RUMORS, randomBelow, shuffled } from '../../engine/app';
import { newWeek } from '../week/day';
import { ERRANDS } from '../week/errands/all-errands';
import { dealErrand } from '../week/offers';
import { deckFor, positionFor } from '../week/tonight';
import { addMarker, firesOf, GROUND, HEROES, HEROICS, heroesOf, unfoundRumors } from '../week/town';
import type { Errand, Town } from '../week/week';
import type { DailyNight } from './daily';

const WEDNESDAY = 2;
const OUTLYING = 4;

/** A town as two Nights might have left it. */
function weathered(chance: Chance, town: Town): Town {
  const between = (least: number, most: number) => least + randomBelow(chance, most - least + 1);
  const team = [...shuffled(chance, HEROES).slice(0, between(3, 4)), ...shuffled(chance, HEROICS).slice(0, 1)];
  town.units = { ...Object.fromEntries(team.map((id) => [id, { at: 'center' }])), ...town.units };
  const outlying = GROUND.filter(({ kind, distance }) => distance >= OUTLYING && kind !== 'plain' && kind !== 'start');
  for (const { id } of shuffled(chance, outlying).slice(0, between(2, 4))) addMarker(town, id, 'chaos');
  const kept = shuffled(chance, unfoundRumors(town)).filter((id) => RUMORS.get(id)?.type !== 'place');
  for (const [index, id] of kept.slice(0, between(2, 3)).entries())
    town.rumors[id] = RUMORS.get(id)?.type === 'attach' ? `held:${team[index]}` : 'hand';
  return { ...town, supplies: between(3, 7), ammo: between(2, 6), infection: between(2, 6) };
}

/** Two that the errand does not already ask for. */
function sideGoalsFor(chance: Chance, town: Town, { aim, faceDown }: Omit<Errand, 'rewards'>): Aim[] {
  const aims: (Aim | false)[] = [
    faceDown.length >= 2 && { is: 'reveal', count: 2 },
    { is: 'chaos', most: firesOf(town).length + 1 },
    { is: 'alive', units: heroesOf(town).map(({ id }) => id), say: 'Have the whole team of Heroes alive' },
    { is: 'avoid', mishap: 'outbreak' },
    { is: 'stock', of: 'supplies', least: town.supplies + 2 },
  ];
  return shuffled(
    chance,
    aims.filter((other) => other !== false).filter(({ is }) => is !== aim.is),
  ).slice(0, 2);
}

/** A candidate for a daily Night. `turn` walks through the kinds of errand, so that neighbouring days differ. */
export function midweekNight(seed: number, turn: number): DailyNight {
  const chance = chanceOf(seed);
  const week = newWeek({ seed, tier: 1, players: 1 });
  const town = weathered(chance, week.town);
  const kinds = [...ERRANDS.slice(turn % ERRANDS.length), ...ERRANDS];
  const kind = must(
    kinds.find(({ fits }) => fits(town)),
    'an errand',
  );
  const errand = dealErrand(chance, { ...week, town, day: WEDNESDAY }, kind, false);
  const { owners, ...position } = positionFor(town, errand, deckFor(WEDNESDAY, errand));
  const mission = { goals: [errand.aim, { is: 'dawn' as const }], sideGoals: sideGoalsFor(chance, town, errand) };
  return { kind: errand.kind, title: errand.title, briefing: errand.briefing, position, mission };
}

import { count, list } from '../../kernel/english';
import type { Game } from '../../kernel/game';
import { total, unique } from '../../kernel/lists';
import { isOnBoard } from '../board/geography';
import { placeName, TRACK_NAMES } from '../board/map';
import { chaosOn, chaosOnMap } from '../board/markers';
import { isHurt } from '../combat/healing';
import { uses } from '../features';
import { MAX_INFECTION, MAX_STOCK, STOCK_NAMES, STOCKS } from '../resources';
import { isFoe, isInPlay, isTownsfolk } from '../roles';
import { hasFallen } from '../round/dawn';
import { scoreLines } from '../round/score';
import type { Shapes } from '../shapes';
import { hasPlayerUnit, hasZeds, inPlay, kindOf, unitById } from '../units';
import { type Feature, type Place, ROLES, type Role, type Stock, TRACKS, type Track, type UnitId } from '../words';
import { type AimRules, type Measure, MISHAPS, pastOf } from './aim';

interface Bounds {
  least?: number;
  most?: number;
}

declare module './aim' {
  interface AimFields {
    stock: Bounds & { of: Stock | 'infection' };
    chaos: { most: number; track?: Track };
    /** So many reach the Camp, and `unit` among them. */
    refugees: { count: number; unit?: UnitId };
    alive: { units: UnitId[]; unhurt?: boolean };
    /** How many of a role are in play, or on one place. */
    count: Bounds & { role: Role; at?: Place };
    hold: { space: Place };
    reach: { unit: UnitId; space: Place };
    destroy: { units: UnitId[] };
    avoid: { mishap: Mishap };
    score: { least: number };
  }
}

const boundsSchema = (z: Shapes) => ({ least: z.optional(z.int()), most: z.optional(z.int()) });
const sayBounds = ({ least, most }: Bounds) =>
  list([...(least === undefined ? [] : [`at least ${least}`]), ...(most === undefined ? [] : [`at most ${most}`])]);
const sayHave = ({ always }: { always?: boolean }) => (always ? 'Always have' : 'Have');

function badBounds(bounds: Bounds, highest = Infinity): string | false {
  if (bounds.least === undefined && bounds.most === undefined) return 'A goal needs "least" or "most".';
  const { least = 0, most = highest } = bounds;
  return Math.max(least, 0) > Math.min(most, highest) && `A goal asks for ${sayBounds(bounds)}, which cannot be.`;
}

const ROLE_NAMES: Record<Role, [one: string, several: string]> = {
  hero: ['Hero', 'Heroes'],
  heroic: ['heroic Civilians unit', 'heroic Civilians units'],
  special: ['special Civilians unit', 'special Civilians units'],
  civilians: ['Civilians unit', 'Civilians units'],
  troops: ['unit of troops', 'units of troops'],
  vehicle: ['vehicle', 'vehicles'],
  refugees: ['Refugees unit', 'Refugees units'],
  villagers: ['Villagers unit', 'Villagers units'],
  looters: ['Looters unit', 'Looters units'],
  zed: ['Zeds unit', 'Zeds units'],
  'super-zed': ['Super-Zed', 'Super-Zeds'],
  spreader: ['Spreader', 'Spreaders'],
};

const yetToSave = (game: Game) => inPlay(game, (unit) => isTownsfolk(unit) && unit.at !== 'camp').map(({ id }) => id);

const within = (have: number, { least, most, always }: Bounds & { always?: boolean }): Measure => ({
  holds: have >= (least ?? have) && have <= (most ?? have),
  progress: [have, least ?? most ?? have],
  isGauge: most !== undefined || !!always || have < 0,
  isFloor: most === undefined && have >= 0,
});

const isStanding = (game: Game, id: UnitId): boolean => game.byId.has(id) && isInPlay(unitById(game, id));
const namesOf = (game: Game, ids: readonly UnitId[]) =>
  list(unique(ids.map((id) => (game.byId.has(id) ? kindOf(game, unitById(game, id)).title : 'Zeds'))));

function noSuchUnit(game: Game, ids: readonly UnitId[]): string | false {
  const stranger = ids.find((id) => !isStanding(game, id));
  if (stranger !== undefined) return `A goal names "${stranger}", which is not in play.`;
  return ids.length === 0 && 'A goal names no unit.';
}

const noSuchPlace = (game: Game, place: Place) =>
  !isOnBoard(game, place) && `A goal names "${place}", which is not on the board.`;

const notAtLevel = (game: Game, feature: Feature) =>
  !uses(game, feature) && `A goal needs ${feature}, which this level goes without.`;

const MISHAP_TITLES = { outbreak: 'Let there be no Outbreak', hunger: 'Let nobody go hungry' };

export const BASE_AIMS: AimRules = {
  dawn: {
    when: 'throughout',
    fields: () => ({}),
    title: () => 'Hold the town',
    measure: (game) => ({ holds: !hasFallen(game), final: hasFallen(game) }),
  },
  stock: {
    fields: (z) => ({ of: z.enum([...STOCKS, 'infection']), ...boundsSchema(z) }),
    title: (_, aim) =>
      `${sayHave(aim)} ${sayBounds(aim)} ${aim.of === 'infection' ? 'Infection' : STOCK_NAMES[aim.of]}`,
    measure: ({ world }, aim) => within(world[aim.of], aim),
    problem: (game, aim) =>
      (aim.of !== 'ammo' && notAtLevel(game, aim.of)) ||
      badBounds(aim, aim.of === 'infection' ? MAX_INFECTION : MAX_STOCK),
  },
  chaos: {
    fields: (z) => ({ most: z.int(), track: z.optional(z.enum(TRACKS)) }),
    title: (_, { most, track, always }) =>
      `${sayHave({ always })} ${most > 0 ? `at most ${most}` : 'no'} Chaos on the ${track ? `${TRACK_NAMES[track]} track` : 'map'}`,
    measure: (game, aim) => within(aim.track ? chaosOn(game, aim.track) : chaosOnMap(game), aim),
    problem: (game, { most, track }) =>
      notAtLevel(game, 'chaos') ||
      badBounds({ most }) ||
      (!!track &&
        !game.rules.tracks.includes(track) &&
        `A goal names the ${TRACK_NAMES[track]} track, which this game lacks.`),
  },
  refugees: {
    when: 'any-time',
    fields: (z) => ({ count: z.int(), unit: z.optional(z.string()) }),
    title: (_, aim) => `Bring ${count(aim.count, 'Refugees unit')} to the Camp`,
    measure(game, { count: need, unit }) {
      const { saved } = pastOf(game);
      const holds = saved.length >= need && (!unit || saved.includes(unit));
      const hoped = unique([...saved, ...yetToSave(game)]);
      const final = holds || hoped.length < need || (!!unit && !hoped.includes(unit));
      return { holds, final, progress: [saved.length, need] };
    },
    problem: (game, { count: need, unit }) =>
      (!!unit && noSuchUnit(game, [unit])) ||
      (yetToSave(game).length < need && `A goal asks for ${need} Refugees, and the table has fewer.`),
  },
  alive: {
    fields: (z) => ({ units: z.array(z.string()), unhurt: z.optional(z.boolean()) }),
    title: (game, { units, unhurt }) => `Keep ${namesOf(game, units)} ${unhurt ? 'unhurt' : 'alive'}`,
    measure: (game, { units, unhurt }) => ({
      holds: units.every((id) => isStanding(game, id) && !(unhurt && isHurt(unitById(game, id)))),
      final: units.some((id) => (game.byId.get(id)?.at ?? 'gone') === 'gone'),
    }),
    problem: (game, { units }) => noSuchUnit(game, units),
  },
  count: {
    fields: (z) => ({ role: z.enum(ROLES), at: z.optional(z.string()), ...boundsSchema(z) }),
    title: (_, aim) =>
      `${sayHave(aim)} ${aim.most === 0 ? 'no' : sayBounds(aim)} ${ROLE_NAMES[aim.role][(aim.most ?? aim.least) === 1 ? 0 : 1]} ${aim.at ? `at ${placeName(aim.at)}` : 'in play'}`,
    measure: (game, aim) =>
      within(inPlay(game, ({ role, at }) => role === aim.role && at === (aim.at ?? at)).length, aim),
    problem: (game, aim) => badBounds(aim) || (!!aim.at && noSuchPlace(game, aim.at)),
  },
  hold: {
    fields: (z) => ({ space: z.string() }),
    title: (_, { space }) => `Hold ${placeName(space)}`,
    measure: (game, { space }) => ({ holds: hasPlayerUnit(game, space) && !hasZeds(game, space) }),
    problem: (game, { space }) => noSuchPlace(game, space),
  },
  reach: {
    fields: (z) => ({ unit: z.string(), space: z.string() }),
    title: (game, { unit, space }) => `Have ${namesOf(game, [unit])} in ${placeName(space)}`,
    measure: (game, { unit, space }) => ({ holds: game.byId.get(unit)?.at === space }),
    problem: (game, { unit, space }) => noSuchUnit(game, [unit]) || noSuchPlace(game, space),
  },
  destroy: {
    when: 'any-time',
    fields: (z) => ({ units: z.array(z.string()) }),
    title(game, { units }) {
      // Zeds look alike, so the title follows them across the map.
      const places = unique(units.filter((id) => isStanding(game, id)).map((id) => placeName(unitById(game, id).at)));
      return `Destroy the ${namesOf(game, units)}${places.length > 0 ? ` now at ${list(places)}` : ''}`;
    },
    measure(game, { units }) {
      const down = units.filter((id) => !isStanding(game, id)).length;
      return { holds: down === units.length, final: down === units.length, progress: [down, units.length] };
    },
    problem: (game, { units }) =>
      noSuchUnit(game, units) ||
      (!units.every((id) => isFoe(unitById(game, id))) && 'A goal can ask only for foes to be destroyed.'),
  },
  avoid: {
    when: 'throughout',
    fields: (z) => ({ mishap: z.enum(MISHAPS) }),
    title: (_, { mishap }) => MISHAP_TITLES[mishap],
    measure(game, { mishap }) {
      const happened = pastOf(game).mishaps.includes(mishap);
      return { holds: !happened, final: happened };
    },
    problem: (game, { mishap }) => notAtLevel(game, mishap === 'hunger' ? 'supplies' : 'infection'),
  },
  score: {
    fields: (z) => ({ least: z.int() }),
    title: (_, { least }) => `Score ${least} or more`,
    measure: (game, aim) => within(total(scoreLines(game).map(({ points }) => points)), aim),
  },
};

import {
  type GameState,
  MAX_INFECTION,
  MAX_STOCK,
  type Piece,
  type PlacedUnit,
  rumorsFound,
  type SpaceMarker,
  shuffled,
  summarize,
  type View,
  viewOf,
} from '../../engine/app';
import { morning } from './day';
import { MILITIA } from './jobs';
import { giveRumor, pay } from './rewards';
import { tierOf } from './tiers';
import { errandOf } from './tonight';
import {
  addCivilians,
  addMarker,
  chanceFor,
  chaosToSpare,
  firesOf,
  GROUND,
  isOfTeam,
  itemsOf,
  membersOf,
  TRAINS,
  teamOf,
} from './town';
import { type Dawn, SUNDAY, type Town, type Week } from './week';

export const DAILY_BREAD = 2;
export const PENALTY = 2;
const LASTING: SpaceMarker[] = ['chaos', 'barricade', 'stronghold', 'destroyed-bridge', 'ferry'];

const isSheltered = ({ role, at }: Piece) => role === 'refugees' && (at === 'camp' || at === 'hospital');

/** A day's rest mends one Hit, or ends a coma. */
function rested(piece: Piece): PlacedUnit | undefined {
  const { id, is, role, at, coma, markers, printedStrength } = piece;
  if (role === 'vehicle') return { at: 'center' };
  if (isSheltered(piece)) return { is, at: 'camp' };
  if (!isOfTeam(piece)) return undefined;
  const dead = at === 'cemetery';
  const hits = dead || coma ? piece.hits : piece.hits - 1;
  return {
    ...(is !== id && { is }),
    at: dead ? at : 'center',
    ...(role === 'civilians' && { strength: [...printedStrength] }),
    ...(hits > 0 && { hits }),
    ...(markers.length > 0 && { markers: [...markers] }),
  };
}

/** What is left of the town when the Zeds withdraw. */
function townAfter({ town: dusk, plan }: Week, state: GameState, { pieces, supplies, ammo, infection }: View): Town {
  const { world } = state;
  const standing = new Map<string, PlacedUnit>([
    ...plan.bench.map((id) => [id, { at: 'center' }] as const),
    ...pieces.flatMap((piece) => [rested(piece)].flatMap((unit) => (unit ? [[piece.id, unit] as const] : []))),
  ]);
  // In the order in which they joined, so that it is the newest who sit out.
  const order = [...new Set([...Object.keys(dusk.units), ...standing.keys()])];
  const units = Object.fromEntries([...standing].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
  const markers = Object.entries(world.markers).map(
    ([place, here]) => [place, here.filter((it) => LASTING.includes(it))] as const,
  );
  const faceUp = Object.entries(summarize(state).rumors).filter(
    ([, where]) => where !== 'stack' && !where.startsWith('hidden'),
  );
  const resting = itemsOf(dusk).flatMap(({ rumor, holder }) =>
    plan.bench.includes(holder) ? [[rumor, `held:${holder}`]] : [],
  );
  return {
    units,
    owners: world.owners.map((id) => (id && units[id]?.at === 'center' ? id : null)),
    markers: Object.fromEntries(markers.filter(([, here]) => here.length > 0)),
    rumors: Object.fromEntries([...faceUp, ...resting]),
    hand: [...world.hand],
    supplies,
    ammo,
    // An Outbreak that the Night's end cut short does not wait for dusk.
    infection: Math.min(infection, MAX_INFECTION - 1),
  };
}

function reportOf(week: Week, town: Town, state: GameState, { goals, ending, round, pieces }: View): Dawn {
  const { kind, title, dangerous } = errandOf(week);
  const before = week.town.units;
  const team = membersOf(town).filter(isOfTeam);
  const wasAlive = (id: string) => !!before[id] && before[id].at !== 'cemetery';
  const newcomers = pieces.filter(({ id, role }) => role === 'refugees' && !before[id]);
  const fires = firesOf(week.town);
  return {
    errand: { kind, title, dangerous },
    fell: ending?.outcome === 'lost' ? ending.cause : null,
    met: goals.some(({ stake, status }) => stake === 'side' && status === 'met'),
    rounds: round,
    dead: team.filter(({ id, at }) => at === 'cemetery' && before[id]?.at !== at).map(({ is }) => is),
    joined: team.filter(({ id, at }) => at !== 'cemetery' && !wasAlive(id)).map(({ is }) => is),
    found: rumorsFound(state),
    wrecked: TRAINS.filter((train) => before[train] && !town.units[train]),
    saved: new Set([...(state.world.mission?.past?.saved ?? []), ...newcomers.filter(isSheltered).map(({ id }) => id)])
      .size,
    lost: newcomers.filter((piece) => !isSheltered(piece)).length,
    burning: [...new Set(firesOf(town))].filter((place) => !fires.includes(place)),
    penalty: [],
    paid: [],
    doused: [],
    offered: [],
    picked: null,
    levy: false,
  };
}

/** The outlying places that a missed errand sets alight, as far as the pool has markers. */
function penalty(week: Week, town: Town): string[] {
  const whole = GROUND.filter(({ id, kind }) => kind !== 'plain' && kind !== 'start' && !firesOf(town).includes(id));
  const outermost = shuffled(chanceFor(week, week.day, 'horde'), whole).sort((a, b) => b.distance - a.distance);
  return outermost.slice(0, Math.min(PENALTY, chaosToSpare(town))).map(({ id }) => id);
}

/** Takes the end of tonight's game into the Week. It does so once: at any other stage the Week stays as it is. */
export function daybreak(week: Week, ended: GameState): Week {
  if (week.stage !== 'night' || !ended.world.ending) return week;
  const view = viewOf(ended);
  const town = townAfter(week, ended, view);
  const dawn = reportOf(week, town, ended, view);
  if (!dawn.fell && teamOf(town).length === 0) {
    addCivilians(town, MILITIA);
    dawn.levy = true;
  }
  // The Rangers and the National Guard leave their items behind.
  for (const { rumor, holder } of itemsOf(town)) if (town.units[holder]?.at !== 'center') giveRumor(town, rumor);
  if (!dawn.fell && dawn.met)
    for (const reward of errandOf(week).rewards) pay(chanceFor(week, week.day, 'dawn'), town, dawn, reward);
  if (!dawn.fell && !dawn.met && week.day < SUNDAY) dawn.penalty = penalty(week, town);
  for (const place of dawn.penalty) addMarker(town, place, 'chaos');
  return { ...week, stage: dawn.fell || week.day === SUNDAY ? 'over' : 'dawn', town, dawns: [...week.dawns, dawn] };
}

/** Leaves the dawn report for the next day. Where it offers rumors, one must be `picked`. */
export function nextDay(week: Week, picked?: string): Week {
  const dawn = week.dawns.at(-1);
  if (week.stage !== 'dawn' || !dawn) return week;
  const rumor = dawn.offered.find((id) => id === picked);
  if (dawn.offered.length > 0 && !rumor) return week;
  const town = structuredClone(week.town);
  const { relief } = tierOf(week);
  if (rumor) giveRumor(town, rumor);
  town.supplies = Math.min(MAX_STOCK, Math.max(0, town.supplies + relief.supplies - DAILY_BREAD));
  town.ammo = Math.min(MAX_STOCK, town.ammo + relief.ammo);
  town.infection = Math.max(0, town.infection - relief.cure);
  return morning({ ...week, town, dawns: week.dawns.with(-1, { ...dawn, picked: rumor ?? null }) }, week.day + 1);
}

import {
  type DeckSlot,
  distanceOf,
  type GameState,
  type Mission,
  must,
  type Place,
  type Position,
  randomBelow,
  type Setup,
  scenarioGame,
  trackOf,
} from '../../engine/app';
import { townAtDusk } from './day';
import { isOpenToZeds, MOB } from './layout';
import { setPieceOf } from './sundays';
import { chanceFor, GROUND, itemsOf, membersOf, SETUP } from './town';
import { type Errand, SUNDAY, type Town, type Week } from './week';

/** By day, the Acts of the Event cards. A shorter Night leaves out the first. */
const DECKS: DeckSlot[][] = [
  [1, 1, 1, 1],
  [1, 1, 1, 2],
  [2, 2, 2, 3],
  [2, 2, 3, 3],
  [2, 3, 3, 3],
  [3, 3, 3, 4],
];
const OPENING_ACTIONS = 4;

export function deckFor(day: number, { rounds, card }: Pick<Errand, 'rounds' | 'card'>): DeckSlot[] {
  const deck = must(DECKS[day], 'a day').slice(1 - rounds);
  return card ? deck.with(1, card) : deck;
}

/** Zeds keep off the ground that the day's jobs have won back, and stand behind it. */
function heldBack(town: Town, { units, away }: Pick<Errand, 'units' | 'away'>): Errand['units'] {
  const placed = structuredClone(units);
  const pieces = membersOf({ units });
  const zeds = pieces.filter(({ role }) => role !== 'refugees');
  const manned = [...Object.values(away), ...pieces.flatMap(({ role, at }) => (role === 'refugees' ? at : []))];
  const hasRoom = ({ id }: { id: Place }) =>
    isOpenToZeds(town, id) && !manned.includes(id) && zeds.filter((zed) => placed[zed.id]?.at === id).length < MOB;
  for (const { id, at } of zeds.filter((zed) => !isOpenToZeds(town, zed.at))) {
    const behind = GROUND.filter(({ track, distance }) => track === trackOf(at) && distance > distanceOf(at));
    const to = [...behind, ...GROUND.toSorted((a, b) => b.distance - a.distance)].find(hasRoom);
    placed[id] = { ...placed[id], at: must(to, 'room for a Zed').id };
  }
  return placed;
}

export function positionFor(
  town: Town,
  errand: Omit<Errand, 'rewards'>,
  deck: DeckSlot[],
  bench: readonly string[] = [],
): Position {
  const own = Object.entries(town.units).filter(([id]) => !bench.includes(id));
  const team = own.map(([id, unit]) => [id, { ...unit, at: errand.away[id] ?? unit.at }]);
  const resting = itemsOf(town).flatMap(({ rumor, holder }) => (bench.includes(holder) ? [[rumor, 'box']] : []));
  return {
    ...town,
    owners: town.owners.map((id) => (id && !bench.includes(id) ? id : null)),
    units: { ...Object.fromEntries(team), ...heldBack(town, errand) },
    rumors: { ...town.rumors, ...Object.fromEntries(resting) },
    faceDown: errand.faceDown,
    event: { actions: OPENING_ACTIONS },
    actions: OPENING_ACTIONS,
    deck,
  };
}

export const errandOf = ({ errands, plan }: Week): Errand => must(errands[plan.errand], 'an errand');

export interface Tonight {
  setup: Setup;
  position: Position;
  mission: Mission;
}

/** The Night that today's plan leads to, as a scenario. Its seed is the same for every plan. */
export function tonightOf(week: Week): Tonight {
  const { day, players, plan } = week;
  const errand = errandOf(week);
  const deck = day === SUNDAY ? setPieceOf(week).deck : deckFor(day, errand);
  return {
    setup: { ...SETUP, players, seed: randomBelow(chanceFor(week, day, 'night'), 2 ** 31) },
    position: positionFor(townAtDusk(week), errand, deck, plan.bench),
    mission: { goals: [{ is: 'dawn' }], sideGoals: [errand.aim] },
  };
}

export const tonightsGame = (week: Week): GameState => scenarioGame(tonightOf(week));

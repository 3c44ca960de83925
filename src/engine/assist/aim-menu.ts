import { gameOn } from '../api/rule-set';
import type { Game } from '../kernel/game';
import { unique } from '../kernel/lists';
import type { GameState } from '../kernel/world';
import { isStart, mapSpaces } from '../rules/board/geography';
import { placeName } from '../rules/board/map';
import { type Aim, MISHAPS } from '../rules/missions/aim';
import { aimProblem, aimTitle } from '../rules/missions/mission';
import { MAX_INFECTION, MAX_STOCK } from '../rules/resources';
import { isFoe, isHero, isPlayerUnit, isVehicle } from '../rules/roles';
import { inPlay, unitById } from '../rules/units';

export interface AimKind {
  title: string;
  /** `where` tells apart units of the same name. */
  options: { aim: Aim; title: string; where?: string }[];
}

const MOST = 16;
const SCORES = [5, 10, 15, 20, 25, 30, 40, 50];

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const orAlways = (aim: Aim): Aim[] => [aim, { ...aim, always: true }];

function candidates(game: Game): Record<string, Aim[]> {
  const foes = inPlay(game, isFoe);
  const mobs = unique(foes.map(({ at }) => at)).map((at) => foes.filter((foe) => foe.at === at));
  const targets = [...foes.map((foe) => [foe]), ...mobs.filter((mob) => mob.length > 1)];
  const counted = (is: 'refugees' | 'reveal' | 'unplayed' | 'research') =>
    range(1, MOST).map((count): Aim => ({ is, count }));
  const stock = (of: 'supplies' | 'ammo') => range(1, MAX_STOCK).map((least): Aim => ({ is: 'stock', of, least }));
  const trains = inPlay(game, isVehicle).length;
  return {
    'Hold the town': [{ is: 'dawn' }],
    'Stock up on Supplies': stock('supplies'),
    'Stock up on Ammo': stock('ammo'),
    'Keep Infection down': range(0, MAX_INFECTION - 1).flatMap((most) =>
      orAlways({ is: 'stock', of: 'infection', most }),
    ),
    'Keep Chaos down': [
      ...range(0, game.rules.box.chaosMarkers - 1).map((most): Aim => ({ is: 'chaos', most })),
      ...game.rules.tracks.map((track): Aim => ({ is: 'chaos', most: 0, track })),
    ],
    'Bring Refugees to the Camp': counted('refugees'),
    'Keep a unit alive': inPlay(game, isPlayerUnit).map(({ id }) => ({ is: 'alive', units: [id] })),
    'Keep a Hero unhurt': inPlay(game, isHero).map(({ id }) => ({ is: 'alive', units: [id], unhurt: true })),
    'Keep Heroes alive': range(1, inPlay(game, isHero).length).flatMap((least) =>
      orAlways({ is: 'count', role: 'hero', least }),
    ),
    'Lose no train':
      trains > 0 ? [{ is: 'count', role: 'vehicle', least: trains, always: true, say: 'Lose no train' }] : [],
    'Hold a space': mapSpaces(game).flatMap((space) => (isStart(space) ? [] : orAlways({ is: 'hold', space }))),
    'Destroy Zeds': targets.map((units) => ({ is: 'destroy', units: units.map(({ id }) => id) })),
    'Reveal rumors': counted('reveal'),
    'Save Secure rumors': counted('unplayed'),
    'Advance the Research': [
      ...counted('research'),
      ...(game.world.research?.deck ?? []).toSorted().map((card): Aim => ({ is: 'research', card })),
    ],
    'Avoid an Outbreak or hunger': MISHAPS.map((mishap) => ({ is: 'avoid', mishap })),
    'Reach a score': SCORES.map((least) => ({ is: 'score', least })),
  };
}

function whereOf(game: Game, aim: Aim): string | undefined {
  if (!('units' in aim)) return aim.always ? 'From start to finish' : undefined;
  const units = aim.units.map((id) => unitById(game, id));
  const strengths = units.filter(isFoe).map(({ strength }) => strength[0]);
  const place = `At ${placeName(units[0]?.at ?? '')}`;
  return strengths.length > 0 ? `${place}, Strength ${strengths.join(' and ')}` : place;
}

/** The goals that an author can set for a position, by kind and in plain words. */
export function aimMenu({ world }: GameState): AimKind[] {
  const game = gameOn(world);
  const kinds = Object.entries(candidates(game)).map(([title, aims]) => ({
    title,
    options: aims
      .filter((aim) => aim.is in game.rules.aims && !aimProblem(game, aim))
      .map((aim) => ({ aim, title: aimTitle(game, aim), where: whereOf(game, aim) })),
  }));
  return kinds.filter(({ options }) => options.length > 0);
}

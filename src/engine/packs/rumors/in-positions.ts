import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { isStart } from '../../rules/board/geography';
import { placeName, SPACES } from '../../rules/board/map';
import { ImpossiblePosition, type Position } from '../../rules/position';
import type { Place } from '../../rules/words';
import { RUMORS, rumorById } from './all-rumors';
import { rumorMillOf, type Whereabouts } from './whereabouts';

declare module '../../rules/position' {
  interface Position {
    rumors?: Record<string, string>;
    rumorStack?: string[];
  }

  interface Summary {
    rumors: Record<string, string>;
  }
}

export const sayWhereabouts = (where?: Whereabouts): string =>
  !where ? 'stack' : where.on ? `${where.is}:${where.on}` : where.is;

function readWhereabouts(rumor: string, where: string): Whereabouts {
  const [is, on = ''] = where.split(':');
  if (is === 'hidden' || is === 'placed' || is === 'held') return { is, on };
  if (is === 'box' || (is === 'hand' && (RUMORS.get(rumor)?.type ?? 'secure') === 'secure')) return { is };
  throw new ImpossiblePosition(`The rumor "${rumor}" cannot be at "${where}".`);
}

export function placeRumors({ world }: Game, { rumors = {}, rumorStack = [] }: Position): void {
  const out = Object.entries(rumors).filter(([, where]) => where !== 'stack');
  const named = [...rumorStack, ...out.map(([id]) => id)];
  if (named.length === 0) return;
  const rest = world.rumors?.stack.filter((id) => !named.includes(id)) ?? [];
  world.rumors = {
    stack: [...rumorStack, ...rest],
    out: Object.fromEntries(out.map(([id, where]) => [id, readWhereabouts(id, where)])),
  };
}

export function writeRumors(game: Game): Position {
  const { out, stack } = rumorMillOf(game);
  const rumors = Object.fromEntries(Object.entries(out).map(([id, where]) => [id, sayWhereabouts(where)]));
  return { rumors, rumorStack: stack };
}

/** Where a location may stand, for those that do not depend on where they were found. */
const SITES: Record<string, [string, (space: Place) => boolean]> = {
  'ancient-cemetery': ['an unnamed space', (space) => SPACES.get(space)?.kind === 'plain'],
  'weapons-control-office': ['Town Center', (space) => space === 'center'],
  'secret-air-force-base': ['a #1 space', (space) => SPACES.get(space)?.number === 1],
};

export function* rumorDoubts({ world }: Game): Generator<Refusal> {
  for (const [id, { is, on = '' }] of Object.entries(world.rumors?.out ?? {})) {
    const [where, fits] = SITES[id] ?? ['a numbered space or Town Center', (space: Place) => !isStart(space)];
    if (is === 'placed' && !fits(on)) yield refuse(id, `The place for ${rumorById(id).title} is ${where}.`);
    if (is === 'hidden' && (isStart(on) || on === 'center'))
      yield refuse('rumor.place', `No rumor lands at ${placeName(on)}.`);
  }
}

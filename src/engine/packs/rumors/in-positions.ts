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
    /** The rumors that the stack is dealt from. The others stay in the box. */
    rumorPool?: string[];
    /** Spaces that each get the top rumor of the stack, face down. */
    faceDown?: Place[];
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

export function placeRumors(
  { world }: Game,
  { rumors = {}, rumorStack = [], rumorPool, faceDown = [] }: Position,
): void {
  const out = Object.entries(rumors).filter(([, where]) => where !== 'stack');
  const named = [...rumorStack, ...out.map(([id]) => id)];
  if (named.length + faceDown.length === 0 && !(rumorPool && world.rumors)) return;
  const stranger = rumorPool?.find((id) => !RUMORS.has(id));
  if (stranger !== undefined) throw new ImpossiblePosition(`There is no rumor "${stranger}".`);
  const rest = world.rumors?.stack.filter((id) => !named.includes(id) && (rumorPool?.includes(id) ?? true)) ?? [];
  if (world.rumors && rest.length < faceDown.length)
    throw new ImpossiblePosition('The pool has fewer rumors than lie face down.');
  const dealt = rest.splice(0, faceDown.length).map((id, index) => [id, `hidden:${faceDown[index]}`] as const);
  const faceUp = out.flatMap(([id, where]) => (where.startsWith('hidden:') ? [] : id));
  world.rumors = {
    stack: [...rumorStack, ...rest],
    out: Object.fromEntries([...out, ...dealt].map(([id, where]) => [id, readWhereabouts(id, where)])),
    ...(world.mission && { given: faceUp }),
  };
}

export function writeRumors(game: Game): Position {
  const { out, stack } = rumorMillOf(game);
  const rumors = Object.fromEntries(Object.entries(out).map(([id, where]) => [id, sayWhereabouts(where)]));
  const isWhole = stack.length + Object.keys(out).length === RUMORS.size;
  return { rumors, rumorStack: stack, ...(!isWhole && { rumorPool: stack }) };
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

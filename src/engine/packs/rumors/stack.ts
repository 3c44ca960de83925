import type { Game } from '../../kernel/game';
import { shuffled } from '../../kernel/random';
import { mapSpaces } from '../../rules/board/geography';
import { repeats, strangers } from '../../rules/problems';
import { isFighter } from '../../rules/roles';
import { RUMORS, rumorById } from './all-rumors';
import { rumorMillOf } from './whereabouts';

export function redealRumors({ world }: Game): void {
  if (!world.rumors) return;
  const out = Object.entries(world.rumors.out);
  const hidden = out.filter(([, where]) => where.is === 'hidden');
  const stack = shuffled(world, [...world.rumors.stack, ...hidden.map(([id]) => id)].sort());
  const faceDown = hidden.map(([, where]) => where).sort((a, b) => (`${a.on}` < `${b.on}` ? -1 : 1));
  const faceUp = out.filter(([, where]) => where.is !== 'hidden');
  world.rumors.out = Object.fromEntries([...faceUp, ...faceDown.map((where) => [stack.pop(), where])]);
  world.rumors.stack = stack;
}

export function* rumorProblems(game: Game): Generator<string> {
  const rumors = rumorMillOf(game);
  const all = [...rumors.stack, ...Object.keys(rumors.out)];
  yield* strangers('rumor', all, RUMORS);
  yield* repeats('rumor', all);
  yield* repeats(
    'face-down rumor of',
    Object.values(rumors.out).map(({ is, on }) => is === 'hidden' && on),
  );
  for (const [id, { is, on }] of Object.entries(rumors.out)) {
    const wanted = { held: 'attach', placed: 'place', hand: 'secure', hidden: undefined, box: undefined }[is];
    const holder = is === 'held' ? game.byId.get(on) : undefined;
    const stray = is === 'held' ? !holder || !isFighter(holder) : on !== undefined && !mapSpaces(game).includes(on);
    if (stray) yield `The rumor "${id}" cannot be ${is} there: "${on}".`;
    if (wanted && is !== 'hand' && rumorById(id).type !== wanted) yield `The rumor "${id}" cannot be ${is}.`;
  }
}

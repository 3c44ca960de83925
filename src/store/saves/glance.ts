import { isSame } from '../../engine/app';
import { fieldsOf, isText } from '../fields';

/** A stored game's fields, without the cost of opening it. */
export function glanceAt(text = '') {
  try {
    const { name, named, began, played, actions, ...rest } = fieldsOf(JSON.parse(text));
    const isGame = isText(name) && typeof began === 'number' && typeof played === 'number' && Array.isArray(actions);
    if (!isGame) return undefined;
    const naming = { name, named: typeof named === 'number' ? named : undefined };
    return { ...rest, ...naming, began, played, actions: Array.from<unknown>(actions) };
  } catch {
    return undefined;
  }
}

/** Whether two texts hold one game at one moment, whatever it is called. */
export function isSameButName(one?: string, other?: string): boolean {
  if (one === other) return true;
  const [first, second] = [glanceAt(one), glanceAt(other)];
  return !!first && !!second && isSame({ ...first, name: second.name, named: second.named }, second);
}

const momentOf = ({ began, actions, undone, rewound }: Record<string, unknown>) => [began, actions, undone, rewound];

/** Whether two texts hold one game after the same moves, whatever it is called and whoever is acting. */
export function isSameMoment(one?: string, other?: string): boolean {
  if (one === other) return true;
  const [first, second] = [glanceAt(one), glanceAt(other)];
  return !!first && !!second && isSame(momentOf(first), momentOf(second));
}

/** Whether `later` holds the game of `earlier`, with all of its actions and perhaps more. */
export function leadsOnFrom(later: string | undefined, earlier: string): boolean {
  const [from, to] = [glanceAt(earlier), glanceAt(later)];
  return !!from && to?.began === from.began && isSame(to.actions.slice(0, from.actions.length), from.actions);
}

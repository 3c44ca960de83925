import { isSame } from '../../engine/app';
import { fieldsOf, isText } from '../fields';

/** A stored game's fields, without the cost of opening it. */
export function glanceAt(text = '') {
  try {
    const { name, began, played, actions, ...rest } = fieldsOf(JSON.parse(text));
    const isGame = isText(name) && typeof began === 'number' && typeof played === 'number' && Array.isArray(actions);
    return isGame ? { ...rest, name, began, played, actions: Array.from<unknown>(actions) } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether two texts hold one game at one moment, whatever it is called. */
export function isSameButName(one?: string, other?: string): boolean {
  if (one === other) return true;
  const [first, second] = [glanceAt(one), glanceAt(other)];
  return !!first && !!second && isSame({ ...first, name: second.name }, second);
}

import { type Bout, count, must, type Protection } from '../../engine/app';

const sayProtection = (whom: string, protections: Protection[]) =>
  protections.map(
    ({ name, faces }) => `${name}: roll for each Hit on ${whom}; ${faces[0]}–${faces.at(-1)} prevents it.`,
  );

/** What one row of the table does, in the order in which it happens. */
export function readRow({ combat, infection, protections }: Bout, row: number): string {
  const { dealt, taken, foesLose } = must(combat.results[row], 'a row');
  const isFight = combat.kind === 'hand-to-hand';
  return [
    infection > 0 && `Infection +${infection}.`,
    isFight ? `${count(dealt, 'Hit')} on the Zeds, ${taken} on you.` : `${count(dealt, 'Hit')} on the target.`,
    ...(dealt > 0 ? sayProtection('that Zed', protections.foe) : []),
    ...(taken > 0 ? sayProtection('you', protections.fighter) : []),
    isFight && (foesLose ? 'The Zeds retreat.' : 'You retreat.'),
  ]
    .filter(Boolean)
    .join(' ');
}

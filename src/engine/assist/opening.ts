import { list } from '../kernel/english';
import type { Frame } from './frames';

/** The events of the setup as one: the table once it is laid, and a sentence about it. */
export function openingOf({ view }: Frame): Frame {
  const defenders = view.pieces.filter(({ role }) => role === 'hero' || role === 'heroic');
  const stores = [...(view.lacks.includes('supplies') ? [] : [`${view.supplies} Supplies`]), `${view.ammo} Ammo`];
  const says = `Dusk falls, and ${list(defenders.map(({ shortName }) => shortName))} must hold the town with ${list(stores)}.`;
  const told = { says, text: says, mentions: [], units: [], spaces: [], reveals: true };
  return { view, event: { type: 'effect', rule: 'setup.board', round: 0, phase: view.phase, ...told } };
}

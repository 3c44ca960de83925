import type { CardRef, View } from '../../../engine/app';

export const lastingOf = ({ research, inEffect, foreseen }: View) => [
  ...(research?.parts ?? []).map((id): [CardRef, string] => [{ kind: 'part', id }, 'Super Weapon']),
  ...inEffect.map((card): [CardRef, string] => [card, 'In effect']),
  ...foreseen.map((card): [CardRef, string] => [card, 'Comes next']),
];

/** How much there is to show beside the trains, so that the table can make room. */
export function statusSize(view: View): 'bare' | 'some' | 'full' {
  const lasting = lastingOf(view).length > 0;
  return view.research && lasting ? 'full' : view.research || lasting ? 'some' : 'bare';
}

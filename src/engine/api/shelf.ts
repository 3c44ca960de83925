import { FIRST_PACKS } from '../packs/first-packs';
import type { Pack } from '../rules/pack';

let shelved = FIRST_PACKS;

/** The packs that are loaded. That is all of them, wherever anything from `whole-box.ts` is in use. */
export const packsAtHand = (): readonly Pack[] => shelved;

export function shelve(packs: readonly Pack[]): readonly Pack[] {
  shelved = packs;
  return packs;
}

/** Something that is worked out from the packs at hand, and again when more arrive. */
export function fromPacks<Value>(derive: (packs: readonly Pack[]) => Value): () => Value {
  let last: { packs: readonly Pack[]; value: Value } | undefined;
  return () => {
    if (last?.packs !== shelved) last = { packs: shelved, value: derive(shelved) };
    return last.value;
  };
}

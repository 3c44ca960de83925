import type { Action } from './action';

interface Batch<Owner = unknown, Item = unknown> {
  owner: Owner;
  items: readonly Item[];
  actionFor(item: Item, owner: Owner): Action;
}

/** Actions that may be legal now. Each is built only when asked for, since a random pick needs few of them. */
export class Candidates {
  size = 0;
  private readonly batches: Batch[] = [];

  /** Buttons also show what cannot be done, and say why. A search for legal actions can leave that out. */
  constructor(readonly forButtons = false) {}

  /** One action for each item. */
  add<Item>(items: readonly Item[], actionFor: (item: Item) => Action): void {
    this.addFor(null, items, actionFor);
  }

  /** As `add`, and spares a loop over units a closure for each. */
  addFor<Owner, Item>(owner: Owner, items: readonly Item[], actionFor: (item: Item, owner: Owner) => Action): void {
    if (items.length === 0) return;
    this.batches.push({ owner, items, actionFor });
    this.size += items.length;
  }

  at(index: number): Action {
    let rest = index;
    for (const { owner, items, actionFor } of this.batches) {
      if (rest < items.length) return actionFor(items[rest], owner);
      rest -= items.length;
    }
    throw new RangeError(`There is no candidate ${index}.`);
  }

  some(test: (action: Action) => boolean): boolean {
    return this.batches.some(({ owner, items, actionFor }) => items.some((item) => test(actionFor(item, owner))));
  }

  all(): Action[] {
    const actions: Action[] = [];
    for (const { owner, items, actionFor } of this.batches)
      for (const item of items) actions.push(actionFor(item, owner));
    return actions;
  }
}

/** Words, and the facts that must hold for them to be told. */
export type Passage<Facts> = [holds: (facts: Facts) => boolean, text: string];

/** The first whose facts hold. */
export const passageFor = <Facts>(passages: Passage<Facts>[], facts: Facts): string | undefined =>
  passages.find(([holds]) => holds(facts))?.[1];

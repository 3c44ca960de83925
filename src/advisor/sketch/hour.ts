/** When and in what game a position stands. */
export interface Hour {
  /** How much of the night's danger lies beyond the next Zeds Phase. */
  rest: number;
  /** How far each of the network's gated numbers counts: late, early, at a high level, with the card known. */
  gates: number[];
}

export const hourOf = (roundsLeft: number, level: number, known: boolean): Hour => ({
  rest: Math.max(0.1, Math.min(1, (roundsLeft - 0.7) / 3)),
  gates: [
    Math.max(0, 1 - roundsLeft / 10),
    Math.max(0, Math.min(1, (roundsLeft - 10) / 15)),
    Math.min(1, Math.max(0, level - 2) * 0.7),
    Number(known) / 2,
  ],
});

const SLOTS = 1 << 14;

/** Rows of numbers, remembered by key. A new row takes the place of an older one, so it never grows. */
export class Memory {
  readonly rows: Float64Array;
  private readonly keys = new Float64Array(SLOTS).fill(-1);

  constructor(private readonly width: number) {
    this.rows = new Float64Array(SLOTS * width);
  }

  knows(key: number): boolean {
    return this.keys[key & (SLOTS - 1)] === key;
  }

  /** Where the row of a key starts in `rows`. */
  startOf(key: number): number {
    return (key & (SLOTS - 1)) * this.width;
  }

  /** Keeps the first numbers of `row`. */
  keep(key: number, row: Float64Array): void {
    const start = this.startOf(key);
    for (let at = 0; at < this.width; at++) this.rows[start + at] = row[at] ?? 0;
    this.keys[key & (SLOTS - 1)] = key;
  }
}

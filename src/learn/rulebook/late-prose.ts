/** The build fills this with the texts that it takes out of the packs (`scripts/late-prose.js`). */
export const LATE_PROSE: readonly string[] = [];

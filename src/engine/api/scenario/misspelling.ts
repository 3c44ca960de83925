/** A word, and the word with each letter left out. Two words one slip apart share an entry. */
const stems = (word: string): string[] => [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))];

function slipIn(object: object, known: readonly string[]): string | undefined {
  for (const key of Object.keys(object).filter((key) => !known.includes(key) && key.length < 12)) {
    const meant = known.find((word) => stems(word).some((stem) => stems(key.toLowerCase()).includes(stem)));
    if (meant) return `has a key "${key}". Is that meant to be "${meant}"?`;
  }
  return undefined;
}

/** Scenarios and their steps may carry keys of their own, so a misspelt key would be a check that never runs. */
export function misspelling(scenario: { script?: object[] | undefined }): string | undefined {
  const slip = slipIn(scenario, ['script', 'position']);
  if (slip) return `The scenario ${slip}`;
  const slips = (scenario.script ?? []).map((step) => slipIn(step, ['expect', 'refuse', 'choose']));
  const index = slips.findIndex(Boolean);
  return index < 0 ? undefined : `Step ${index + 1} ${slips[index]}`;
}

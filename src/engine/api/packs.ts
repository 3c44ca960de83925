import { must } from '../kernel/lists';
import { PACKS } from '../packs/all-packs';
import type { DeckCounts, Pack } from '../rules/pack';
import { LENGTHS, type Length, type Level } from '../rules/words';
import type { Setup } from '../rules/world';

const STEPS = PACKS.flatMap(({ level, title }) => (level ? [{ ...level, title }] : []));
export const LEVELS: readonly Level[] = STEPS.map(({ number }) => number).sort();
export const levelOf = (number: Level) =>
  must(
    STEPS.find((level) => level.number === number),
    `Level ${number}`,
  );

export const levelName = (level: Level): string => levelOf(level).title;
const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];
/** "Level II", or the name of a level without a numeral. */
export const levelTitle = (level: Level): string =>
  NUMERALS[level - 1] ? `Level ${NUMERALS[level - 1]}` : levelName(level);
export const lengthsOf = (level: Level): Length[] => LENGTHS.filter((length) => levelOf(level).decks[length]);
export const deckOf = (level: Level, length: Length): DeckCounts => must(levelOf(level).decks[length], length);

/** The ids that a setup can list under this key. */
export const choicesIn = (key: Pack['chosenIn']): string[] =>
  PACKS.filter(({ chosenIn }) => chosenIn === key).map(({ id }) => id);

const withNeeds = (pack: Pack): Pack[] => [pack, ...(pack.needs ?? []).flatMap(withNeeds)];

export function packsOf(setup: Required<Setup>): Pack[] {
  const isChosen = ({ id, level, chosenIn }: Pack) =>
    chosenIn ? setup[chosenIn].includes(id) : level?.number === setup.level;
  for (const id of setup.modules)
    must(
      PACKS.find((pack) => pack.id === id),
      id,
    );
  const wanted = PACKS.filter(isChosen).flatMap(withNeeds);
  return PACKS.filter((pack) => wanted.includes(pack));
}

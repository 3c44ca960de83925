import { must } from '../kernel/lists';
import type { DeckCounts, Pack } from '../rules/pack';
import { LENGTHS, type Length, type Level } from '../rules/words';
import type { Setup } from '../rules/world';
import { fromPacks, packsAtHand } from './shelf';

const levels = fromPacks((packs) => packs.flatMap(({ level, title }) => (level ? [{ ...level, title }] : [])));
export const levelOf = (number: Level) =>
  must(
    levels().find((level) => level.number === number),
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
  packsAtHand()
    .filter(({ chosenIn }) => chosenIn === key)
    .map(({ id }) => id);

const withNeeds = (pack: Pack): Pack[] => [pack, ...(pack.needs ?? []).flatMap(withNeeds)];

export function packsOf(setup: Required<Setup>): Pack[] {
  const isChosen = ({ id, level, chosenIn }: Pack) =>
    chosenIn ? setup[chosenIn].includes(id) : level?.number === setup.level;
  for (const id of setup.modules)
    must(
      packsAtHand().find((pack) => pack.id === id),
      id,
    );
  const wanted = packsAtHand().filter(isChosen).flatMap(withNeeds);
  return packsAtHand().filter((pack) => wanted.includes(pack));
}

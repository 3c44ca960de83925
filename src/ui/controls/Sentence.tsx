import { memo } from 'react';
import { ENTRIES } from '../../engine';
import { useGame } from '../../store/game';
import { PlayerName } from './PlayerName';

const UNITS = ENTRIES.flatMap(({ kind, title }) => (kind === 'unit' ? title : []));
/** Kept from the browser's Translate, so that they match their counters. */
const HEROES = ENTRIES.flatMap(({ kind, label, title }) => (kind === 'unit' && label === 'Hero' ? title : []));
/** A card with a unit in its title, such as Entranced Zeds, is no unit. */
const CARDS = ENTRIES.map(({ title }) => title).filter(
  (title) => !UNITS.includes(title) && UNITS.some((unit) => title.includes(unit)),
);

const anyOf = (titles: string[]) =>
  titles
    .toSorted((a, b) => b.length - a.length)
    .map((title) => title.replace(/[.?()]/g, '\\$&'))
    .join('|');

const NAMED = new RegExp(`([Pp]layer \\d|${anyOf(CARDS)}|(?:${anyOf(UNITS)})\\b(?! [A-Z])(?: \\d+(?: and \\d+)?)?)`);

/** One of the engine's sentences, with its units in bold and its players by their names. */
export const Sentence = memo(function Sentence({ text }: { text: string }) {
  const names = useGame((game) => game.session?.names);
  return text.split(NAMED).map((part, index) => {
    if (index % 2 === 0 || CARDS.includes(part)) return part;
    const seat = /^player \d$/i.test(part) ? Number(part.at(-1)) - 1 : -1;
    const name = names?.[seat];
    return (
      <b key={index} translate={HEROES.includes(part) ? 'no' : undefined}>
        {name ? <PlayerName seat={seat} name={name} /> : part}
      </b>
    );
  });
});

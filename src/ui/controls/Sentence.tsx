import { memo } from 'react';
import { ENTRIES } from '../../engine';
import { useGame } from '../../store/game';
import { PlayerName } from './PlayerName';

const TITLES = ENTRIES.flatMap(({ kind, title }) => (kind === 'unit' ? [title.replaceAll('.', '\\.')] : []));
const NAMED = new RegExp(
  `([Pp]layer \\d|(?:${TITLES.sort((a, b) => b.length - a.length).join('|')})\\b(?! [A-Z])(?: \\d+(?: and \\d+)?)?)`,
);

/** One of the engine's sentences, with its units in bold and its players by their names. */
export const Sentence = memo(function Sentence({ text }: { text: string }) {
  const names = useGame((game) => game.session?.names);
  return text.split(NAMED).map((part, index) => {
    if (index % 2 === 0) return part;
    const seat = /^player \d$/i.test(part) ? Number(part.at(-1)) - 1 : -1;
    const name = names?.[seat];
    return <b key={index}>{name ? <PlayerName seat={seat} name={name} /> : part}</b>;
  });
});

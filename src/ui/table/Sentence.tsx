import { Fragment, memo, type ReactNode } from 'react';
import type { Mention } from '../../engine/app';
import { useGame } from '../../store/game';
import { PlayerName } from '../kit/controls/PlayerName';

function Named({ mention: { words, player, hero } }: { mention: Mention }) {
  const name = useGame((game) => player !== undefined && game.session?.names[player]);
  // A Hero's name is kept from the browser's Translate, so that it matches the piece.
  return (
    <b translate={hero && 'no'}>{name && player !== undefined ? <PlayerName seat={player} name={name} /> : words}</b>
  );
}

function marked(text: string, [mention, ...others]: Mention[]): ReactNode {
  if (!mention?.words) return text;
  return text.split(mention.words).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <Named mention={mention} />}
      {marked(part, others)}
    </Fragment>
  ));
}

/** One of the engine's sentences, with the units that it mentions in bold and its players by their names. */
export const Sentence = memo(function Sentence({ text, mentions = [] }: { text: string; mentions?: Mention[] }) {
  return marked(
    text,
    mentions.toSorted((a, b) => b.words.length - a.words.length),
  );
});

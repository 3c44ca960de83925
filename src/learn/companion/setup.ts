import { count, type Recipe, type RuleTable } from '../../engine/app';
import { type Cite, quotesFor } from './quotes';

const BOARD: Cite[] = [
  { id: 'setup.board', needs: 'supplies' },
  { id: 'setup.board', paragraphs: [0], unless: 'supplies' },
  { id: 'basic.setup', paragraphs: [1], needs: 'basic-game' },
  { id: 'train.setup', needs: 'trains' },
  { id: 'rumor.setup', needs: 'rumors' },
  { id: 'players.heroes', paragraphs: [0] },
];

const DECKS: Cite[] = [
  { id: 'setup.decks' },
  { id: 'packs.events', needs: 'expansion-1' },
  { id: 'packs.events', needs: 'expansion-2', unless: 'expansion-1' },
  { id: 'packs.setup', paragraphs: [1], needs: 'expansion-1' },
  { id: 'research.deck', needs: 'research' },
];

const deckTable = ({ acts }: Recipe): RuleTable => ({
  caption: 'The Acts, from the top',
  rows: [
    ['Act', 'Special', 'Normal'],
    ...acts.map(({ special, normal }, index) => [index + 1, special, normal].map(String)),
  ],
});

/** What joins the Acts, and the sizes to check the table against. */
const tallies = ({ added, slipped, cards, stories, chaosMarkers, parts }: Recipe): [string, string][] => {
  const lines: ([string, string] | false)[] = [
    added > 0 && ['Mixed into the Acts', count(added, 'new Event card')],
    ['At the bottom', '1 finale'],
    ...slipped.map(({ title, cardsUnder }): [string, string] => [title, `${count(cardsUnder, 'card')} under it`]),
    ['Event deck in all', count(cards, 'card')],
    ['Story deck', count(stories, 'card')],
    parts.includes('chaos') && ['Chaos pool', count(chaosMarkers, 'marker')],
  ];
  return lines.filter((line) => line !== false);
};

export const setupSheetOf = (recipe: Recipe) => ({
  board: quotesFor(recipe, BOARD),
  decks: quotesFor(recipe, DECKS),
  acts: deckTable(recipe),
  tallies: tallies(recipe),
});

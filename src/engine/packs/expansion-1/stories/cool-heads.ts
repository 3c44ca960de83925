import { agree, type Question } from '../../../kernel/choose';
import { throwDice } from '../../../kernel/dice';
import type { Flow, Game } from '../../../kernel/game';
import { tell } from '../../../kernel/report';
import { offerOfDice } from '../../../rules/combat/roll-under-way';
import type { StoryCard } from '../../../rules/definitions';
import { countedDice, type Roll, reportRoll, sayRoll } from '../../../rules/rolls';
import { playKeepCard } from '../../../rules/round/story';
import { offerCard } from '../../level-1/effects/keep-cards';

const id = 'cool-heads';

function* rollOnesAgain(game: Game, roll: Roll, ones: number): Flow {
  const fresh = throwDice(game, ones);
  roll.dice = roll.dice.map((die) => (die === 1 ? (fresh.shift() ?? die) : die));
  reportRoll(game, roll, roll.dice.length - ones);
}

export const coolHeadsStory: StoryCard = {
  id,
  title: 'Cool Heads',
  icon: 'meditation',
  track: 'suburbs',
  timing: 'When a Story card is about to have its effect, or just after a roll of 1 or 2 dice that shows a 1.',
  summary: 'Cancel a Story card, or roll a 1 again.',
  text: 'Either discard a Story card that is not a Keep card without its own effect (its Story track, and what it was drawn for, still stand), or roll again the die that shows 1, or both if both do. The new result stands.',
  ruling:
    "It cancels no Event card and no rumor. Of extra dice, only those that count are rolled again. It is offered before a Hero's reroll and the Mystic Amulet.",
  hooks: {
    *storyResolving(game, resolving) {
      const { title, summary } = resolving.card;
      const prompt = `${title}: ${summary} Play Cool Heads to cancel it?`;
      yield* offerCard(game, id, { prompt }, function* () {
        resolving.cancelled = true;
        tell(game, id, `${title} has no effect.`);
      });
    },
    *rolled(game, roll) {
      const ones = countedDice(roll, roll.dice).filter((die) => die === 1).length;
      if (roll.count > 2 || ones === 0) return;
      const { purpose, fight } = roll.spec;
      const question: Question & { pass: string } = {
        rule: id,
        prompt: `${fight ? '' : `${purpose}: `}${sayRoll(roll)}. Play Cool Heads to roll ${ones > 1 ? 'both dice' : 'the 1'} again?`,
        pass: 'Keep the roll',
        ...offerOfDice(
          game,
          roll,
          [1, 2, 3, 4, 5, 6].map((face) => roll.dice.map((die) => (die === 1 ? face : die))),
        ),
      };
      if (yield* agree(game, question, [id, 'Cool Heads: reroll']))
        yield* playKeepCard(game, id, () => rollOnesAgain(game, roll, ones));
    },
  },
};

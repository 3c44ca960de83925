import { agree } from '../../../kernel/choose';
import type { Game } from '../../../kernel/game';
import { isStart } from '../../../rules/board/geography';
import { isZedsControlled } from '../../../rules/board/markers';
import type { UnitKind } from '../../../rules/definitions';
import { rollFor } from '../../../rules/rolls';
import type { Unit } from '../../../rules/world';

const id = 'pickles';

const hides = (game: Game, unit: Unit) =>
  rollFor(game, {
    rule: id,
    purpose: 'Stealth',
    unit,
    needs: 2,
    success: 'Pickles hides',
    failure: 'Pickles is spotted',
  });

export const pickles: UnitKind = {
  id,
  title: 'Pickles',
  shortName: 'Pickles',
  icon: 'sitting-dog',
  role: 'hero',
  strength: [2, 1],
  hits: [1, 1],
  move: 6,
  traits: ['animal', 'forager', 'no-gunfire', 'catacomb-pass'],
  summary: 'A dog who goes where nobody else can.',
  ruling: 'Hidden, he still keeps Refugees from being devoured. He does not hide in Town Center.',
  abilities: [
    {
      id: 'ignores-chaos',
      title: 'Ignores Chaos',
      kind: 'passive',
      text: 'Chaos neither ends his move nor keeps him from acting. On a named space with Zeds or Chaos he Forages with 1 die, not 2.',
      hooks: {
        lurks: (_, unit, self) => unit === self,
        bravesChaos: (_, unit, self) => unit === self && 'ignores',
        forageDice: (game, unit, self) => unit === self && isZedsControlled(game, self.at) && 1,
      },
    },
    {
      id: 'stealth',
      title: 'Stealth',
      kind: 'reaction',
      text: 'Roll a die when he meets Zeds or Looters, whoever moved. On 1 he is spotted and the fight is as usual. On 2-6 he hides among them, and any other fighter there fights without him. If that fighter must retreat, roll again: on 2-6 he may stay.',
      hooks: {
        *encounter(game, encounter, self) {
          // Hiding in Town Center would lose the game.
          if (encounter.space !== 'center' && encounter.friends.includes(self) && (yield* hides(game, self)))
            encounter.friends = encounter.friends.filter((unit) => unit !== self);
        },
        *fallingBack(game, retreat, self) {
          if (retreat.fighter === self || !retreat.units.includes(self) || !(yield* hides(game, self))) return;
          const question = {
            rule: id,
            prompt: 'Pickles may stay behind, unseen.',
            pass: 'Retreat too',
            space: self.at,
          };
          if (yield* agree(game, question, ['stay', 'Stay behind']))
            retreat.units = retreat.units.filter((unit) => unit !== self);
        },
      },
    },
    {
      id: 'bark',
      title: 'Bark',
      kind: 'reaction',
      knack: { sneaks: true },
      text: 'Roll a die each time Zeds or Looters would move off his space, unless it is a Start space. On 4-6 they stay.',
      hooks: {
        *foesMoving(game, move, self) {
          if (move.units.length === 0 || move.from !== self.at || isStart(self.at)) return;
          const spec = {
            rule: id,
            purpose: 'Bark',
            unit: self,
            needs: 4,
            success: 'They stay',
            failure: 'They move on',
          };
          if (yield* rollFor(game, spec)) move.units = [];
        },
      },
    },
  ],
};

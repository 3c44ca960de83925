import { isStart } from '../../board/geography';
import { isZedsControlled } from '../../board/markers';
import { agree } from '../../core/choose';
import type { UnitKind } from '../../core/definitions';
import { rollFor } from '../../core/dice';
import type { Game } from '../../core/game';
import type { Unit } from '../../core/world';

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
  level: 2,
  strength: [2, 1],
  hits: [1, 1],
  move: 6,
  traits: ['animal', 'forager', 'no-gunfire', 'catacomb-pass'],
  summary: 'A dog who goes where nobody else can.',
  abilities: [
    {
      id: 'ignores-chaos',
      title: 'Ignores Chaos',
      kind: 'passive',
      text: 'Need not stop on entering a space with Chaos, and may take Actions there. May Forage on a Zeds-controlled named space, rolling 1 die instead of 2.',
      hooks: {
        bravesChaos: (_, unit, self) => unit === self && 'ignores',
        forageDice: (game, unit, self) => unit === self && isZedsControlled(game, self.at) && 1,
      },
    },
    {
      id: 'stealth',
      title: 'Stealth',
      kind: 'reaction',
      text: "Whenever Pickles enters a space with Zeds or Looters, or they enter Pickles's space, roll 1 die. 1: normal Hand-to-hand. 2-6: Pickles does not fight and shares the space with them unharmed; any other Player unit there still has to defend. If another defender loses and retreats, roll the same way: on 2-6 Pickles may stay behind.",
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
      text: "Whenever a Zed, mob or Looters unit is about to move out of Pickles's space (other than a Start space), roll 1 die. On 4-6 that move is cancelled.",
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

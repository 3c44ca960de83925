import { reportFight } from '../../combat/blows';
import { wayBack } from '../../combat/encounter';
import { describeFight } from '../../combat/fight';
import { retreat } from '../../combat/retreat';
import { agree } from '../../core/choose';
import { grantAction } from '../../core/cost';
import type { UnitKind } from '../../core/definitions';
import { rollOn } from '../../core/dice';
import { isZed } from '../../core/roles';

const id = 'alyssa-darling';

const FATES = ['A plain fight', 'Fight or slip away', 'Unseen', 'Unseen', 'Unseen', 'Unseen'] as const;

export const alyssaDarling: UnitKind = {
  id,
  title: 'Alyssa Darling',
  shortName: 'Alyssa',
  icon: 'bowie-knife',
  role: 'hero',
  level: 3,
  strength: [3, 2],
  hits: [1, 1],
  move: 5,
  traits: ['hardy'],
  summary: 'She strikes from the shadows and is rarely touched.',
  ruling: 'Zen is missing from the card summaries but is part of how she is played. Chosen: included.',
  abilities: [
    {
      id: 'assassin',
      title: 'Assassin',
      kind: 'reaction',
      text: 'When she enters a space with Zeds, or Zeds enter her space and she is the defender, roll 1 die first. 1: normal Hand-to-hand. 2: choose normal Hand-to-hand or to retreat 1 space without fighting (back where she came from if attacking, toward Town Center if defending; any other Player unit there must then defend). 3-6: fight with 2 shifts; she takes no Hits and Infection does not rise, but the loser still retreats.',
      hooks: {
        *engaged(game, fight, self) {
          if (fight.fighter !== self || !fight.foes.some(isZed)) return;
          const fate = yield* rollOn(game, FATES, { rule: id, purpose: 'Assassin', unit: self, says: (fate) => fate });
          if (fate === 'Unseen') {
            fight.notes.push(id);
            fight.shifts.push({ rule: id, name: 'Assassin', by: 2 });
            reportFight(game, fight);
          } else if (fate === 'Fight or slip away' && fight.space !== 'center') {
            const question = {
              rule: id,
              prompt: 'Alyssa Darling may slip away.',
              pass: 'Fight',
              space: fight.space,
              combat: describeFight(game, fight),
            };
            if (!(yield* agree(game, question, ['retreat', 'Retreat']))) return;
            fight.avoided = 'alone';
            yield* retreat(game, [self], wayBack(fight), id);
          }
        },
        unharmed: (_, { notes }) => notes.includes(id),
        fightInfection: (_, { notes }) => notes.includes(id) && 0,
      },
    },
    {
      id: 'zen',
      title: 'Zen',
      kind: 'character-action',
      text: "Once per round, when any Keep card is played, she gets 1 free Action for herself, to be used in this round's Action Phase.",
      hooks: {
        *keepCardPlayed(game, _, self) {
          if (self.thisRound.includes('zen')) return;
          self.thisRound.push('zen');
          grantAction(game, self, id);
        },
      },
    },
  ],
};

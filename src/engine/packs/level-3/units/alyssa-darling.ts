import { agree } from '../../../kernel/choose';
import { reportFight } from '../../../rules/combat/blows';
import { wayBack } from '../../../rules/combat/encounter';
import { describeFight } from '../../../rules/combat/fight';
import { retreat } from '../../../rules/combat/retreat';
import { grantAction } from '../../../rules/cost';
import type { UnitKind } from '../../../rules/definitions';
import { isZed } from '../../../rules/roles';
import { rollOn } from '../../../rules/rolls';

declare module '../../../rules/world' {
  interface UnitRoundNotes {
    zen?: boolean;
  }
}

declare module '../../../rules/combat/sides' {
  interface FightNotes {
    unseen?: boolean;
  }
}

const id = 'alyssa-darling';

const FATES = ['plain', 'choice', 'unseen', 'unseen', 'unseen', 'unseen'] as const;
const SAID = { plain: 'A plain fight', choice: 'Fight or slip away', unseen: 'Unseen' };

export const alyssaDarling: UnitKind = {
  id,
  title: 'Alyssa Darling',
  shortName: 'Alyssa',
  icon: 'bowie-knife',
  role: 'hero',
  strength: [3, 2],
  hits: [1, 1],
  move: 5,
  traits: ['hardy'],
  summary: 'She strikes from the shadows and is rarely touched.',
  ruling: 'Not every source lists Zen. This game includes it.',
  abilities: [
    {
      id: 'assassin',
      title: 'Assassin',
      kind: 'reaction',
      knack: { ambush: 2 / 3 },
      text: 'Before she fights Zeds, attacking or defending, roll a die. On 1 she fights as usual. On 2 she may retreat instead, leaving the fight to any other fighter there. On 3-6 she fights with 2 shifts, takes no Hits and adds no Infection, though the loser still retreats.',
      hooks: {
        *engaged(game, fight, self) {
          if (fight.fighter !== self || !fight.foes.some(isZed)) return;
          const fate = yield* rollOn(game, FATES, {
            rule: id,
            purpose: 'Assassin',
            unit: self,
            says: (fate) => SAID[fate],
          });
          if (fate === 'unseen') {
            fight.notes.unseen = true;
            fight.shifts.push({ rule: id, name: 'Assassin', by: 2 });
            reportFight(game, fight);
          } else if (fate === 'choice' && fight.space !== 'center') {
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
        unharmed: (_, { notes }) => notes.unseen,
        fightInfection: (_, { notes }) => notes.unseen && 0,
      },
    },
    {
      id: 'zen',
      title: 'Zen',
      kind: 'character-action',
      text: "The first Keep card or Secure rumor played in a round gives her 1 Action of her own for that round's Action Phase.",
      hooks: {
        *keepCardPlayed(game, _, self) {
          if (self.thisRound.zen) return;
          self.thisRound.zen = true;
          grantAction(game, [self], id);
        },
      },
    },
  ],
};

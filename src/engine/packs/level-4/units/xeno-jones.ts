import type { Game } from '../../../kernel/game';
import { isStart, mapSpaces, ROOMS, roomsOf, unitsOn } from '../../../rules/board/geography';
import { shift } from '../../../rules/board/movement';
import { closedTo, noRoom } from '../../../rules/board/stacking';
import { bury } from '../../../rules/combat/death';
import type { UnitKind } from '../../../rules/definitions';
import { chooseSpace, chooseUnit } from '../../../rules/questions';
import { unitsAt } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import type { Unit } from '../../../rules/world';
import { shotCosts, takeOwnAction } from '../../level-1/effects/shared-abilities';
import { hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from '../../research/progress';

const id = 'xeno-jones';

const eitherOr = (self: Unit): string | false =>
  ['own-agenda', 'test-subject'].some((ability) => self.thisRound.abilities?.[ability]) &&
  'He has used Own Agenda or Test Subject this round.';

const subjects = (game: Game, self: Unit): Unit[] =>
  self.at === 'office' ? unitsOn(game, ['hospital', 'office']).filter((unit) => unit !== self) : [];

function hideouts(game: Game, self: Unit): Place[] {
  const rooms = roomsOf(game).filter((room) => room !== 'hospital' && room !== self.at && !noRoom(game, self, room));
  const isEmpty = (space: Place) =>
    !isStart(space) && unitsAt(game, space).length === 0 && !closedTo(game, self, space);
  return ROOMS.includes(self.at) ? [...rooms, ...mapSpaces(game).filter(isEmpty)] : rooms;
}

export const xenoJones: UnitKind = {
  id,
  title: 'Alan "Xeno" Jones',
  shortName: 'Xeno',
  icon: 'steampunk-goggles',
  role: 'hero',
  strength: [4, 3],
  hits: [1, 1],
  move: 4,
  traits: ['scientist'],
  summary: 'A scientist with an Action of his own, who can trade a patient for Research.',
  ruling: 'Not every source lists Relocate. This game includes it.',
  abilities: [
    {
      id: 'own-agenda',
      title: 'Own Agenda',
      kind: 'character-action',
      knack: { grants: 'self' },
      text: 'Free, once a round: he gains 1 Action that only he can spend. Not in a round in which he uses Test Subject.',
      power: { check: (_, self) => eitherOr(self), use: takeOwnAction },
    },
    {
      id: 'test-subject',
      title: 'Test Subject',
      kind: 'character-action',
      text: "Free, from a Hospital office, and instead of Own Agenda: another unit in a bed or an office goes straight to the Cemetery, and the next Research card is revealed. The round's Research success is still to be had.",
      power: {
        check: (game, self) =>
          eitherOr(self) ||
          (!hasResearchLeft(game) && NO_RESEARCH_LEFT) ||
          (subjects(game, self).length === 0 && 'He must be in a Hospital office, with another unit in the Hospital.'),
        *use(game, self) {
          const subject = yield* chooseUnit(
            game,
            { rule: id, prompt: 'Who goes to the Cemetery for science?' },
            subjects(game, self),
          );
          if (subject) yield* bury(game, subject, id);
          yield* revealResearch(game, id);
        },
      },
    },
    {
      id: 'prototype-pistol',
      title: 'Prototype Pistol',
      kind: 'passive',
      text: 'His shots cost 1 Supply and no Ammo.',
      ...shotCosts({ supplies: 1 }),
    },
    {
      id: 'relocate',
      title: 'Relocate',
      kind: 'reaction',
      text: 'In the PRFN phase, for 1 Refugee Movement each time: he turns up in the Laboratory or an office that has room. From the Laboratory or the Hospital he may instead turn up on any empty space but a Start space. His Character Action is not spent.',
      power: {
        when: 'prfn',
        cost: { refugeeMoves: 1 },
        check: (game, self) => hideouts(game, self).length === 0 && 'He has nowhere to relocate to.',
        *use(game, self) {
          const to = yield* chooseSpace(game, { rule: id, prompt: 'Where does he turn up?' }, hideouts(game, self));
          if (to) shift(game, [self], [to], 'jump', id);
        },
      },
    },
  ],
};

import { isStart, mapSpaces, ROOMS, roomsOf, unitsOn } from '../../board/geography';
import { shift } from '../../board/movement';
import { closedTo, noRoom } from '../../board/stacking';
import { bury } from '../../combat/death';
import { chooseSpace, chooseUnit } from '../../core/choose';
import type { UnitKind } from '../../core/definitions';
import type { Game } from '../../core/game';
import { unitsAt } from '../../core/units';
import type { Place } from '../../core/words';
import type { Unit } from '../../core/world';
import { hasResearchLeft, NO_RESEARCH_LEFT, revealResearch } from '../../research/progress';
import { shotCosts, takeOwnAction } from '../shared-abilities';

const id = 'xeno-jones';

const eitherOr = (self: Unit): string | false =>
  self.thisRound.some((used) => used === 'own-agenda' || used === 'test-subject') &&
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
  level: 4,
  strength: [4, 3],
  hits: [1, 1],
  move: 4,
  traits: ['scientist'],
  summary: 'A scientist with his own agenda, and few scruples.',
  ruling: 'Relocate is missing from the card summaries but is part of how he is played. Chosen: included.',
  abilities: [
    {
      id: 'own-agenda',
      title: 'Own Agenda',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost: he takes 1 Action of any kind, for himself only. He may use this or Test Subject in a phase, not both.',
      power: { check: (_, self) => eitherOr(self), use: takeOwnAction },
    },
    {
      id: 'test-subject',
      title: 'Test Subject',
      kind: 'character-action',
      text: "In place of Own Agenda, while he is in a Hospital office: send 1 other unit in a Hospital bed or Hospital office to the Cemetery, with no saving roll, and reveal the next Research card for free. This does not count as the round's Research success.",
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
      text: 'Each of his Gunfire attacks uses 1 Supply instead of Ammo.',
      ...shotCosts({ supplies: 1 }),
    },
    {
      id: 'relocate',
      title: 'Relocate',
      kind: 'reaction',
      text: "In the PRFN phase you may spend any of the Event card's Refugee moves on him, 1 per relocation. From anywhere he may be placed in a vacant Laboratory or Hospital office; from the Laboratory or Hospital he may be placed on any empty space that is not a Start space. This does not use his Character Action.",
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

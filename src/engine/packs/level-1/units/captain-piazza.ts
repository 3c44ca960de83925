import { agree } from '../../../kernel/choose';
import type { Flow, Game } from '../../../kernel/game';
import { inward } from '../../../rules/board/geography';
import { placeName } from '../../../rules/board/map';
import { walk } from '../../../rules/board/route';
import { blocked, noRoom } from '../../../rules/board/stacking';
import { chooseShot, fire, targetsOf } from '../../../rules/combat/gunfire';
import type { UnitKind } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isFoe, isVehicle, isVillagers } from '../../../rules/roles';
import { makeRefugees } from '../../../rules/round/refugees';
import { hasFoes, unitsAt } from '../../../rules/units';
import type { Unit } from '../../../rules/world';

const id = 'captain-piazza';

function* fallBack(game: Game, self: Unit): Flow {
  const from = self.at;
  const to = inward(from);
  if (!to || hasFoes(game, to)) return;
  const canGo = (unit: Unit) =>
    !isFoe(unit) && !isVehicle(unit) && !blocked(game, unit, from, to) && !noRoom(game, unit, to);
  const question = {
    rule: id,
    prompt: `Captain Piazza may fall back to ${placeName(to)} for free.`,
    pass: 'Stay',
    space: from,
  };
  if (!canGo(self) || !(yield* agree(game, question, ['fall-back', 'Fall back']))) return;
  const asked: Unit[] = [];
  for (let unit: Unit | undefined = self; unit; ) {
    asked.push(unit);
    unit.defiant = false;
    if (isVillagers(unit)) makeRefugees(game, unit, id);
    yield* walk(game, unit, [to], id);
    const others = () =>
      self.at === to ? unitsAt(game, from).filter((other) => !asked.includes(other) && canGo(other)) : [];
    unit = yield* chooseUnit(
      game,
      { rule: id, prompt: 'Who falls back with her?', pass: 'Nobody', space: from },
      others,
    );
  }
}

export const captainPiazza: UnitKind = {
  id,
  title: 'Captain Piazza',
  shortName: 'Piazza',
  icon: 'crosshair',
  role: 'hero',
  strength: [3, 2],
  hits: [1, 1],
  move: 5,
  traits: ['military'],
  summary: 'A sniper who shoots from afar and slips away.',
  abilities: [
    {
      id: 'sniper',
      title: 'Sniper',
      kind: 'passive',
      text: 'She shoots up to 3 spaces, and the distance sets her Strength, hurt or not: 2 at 1 space, 4 at 2 spaces, 3 at 3 spaces. Never through Town Center, and only 1 space in the tunnel.',
      hooks: {
        range: (_, unit, self) => unit === self && 3,
        gunStrength: (_, { shooter, range }, self) => shooter === self && [2, 4, 3][range - 1],
      },
    },
    {
      id: 'fall-back',
      title: 'Fall Back',
      kind: 'reaction',
      text: 'After each shot she may step 1 space toward Town Center for free, if no Zeds or Looters are there. Others on her space may come along, as far as there is room: Civilians stop being Defiant, and Villagers become Refugees.',
      hooks: {
        *shotFired(game, { shot }, self) {
          if (shot.shooter === self) yield* fallBack(game, self);
        },
      },
    },
    {
      id: 'make-ammo',
      title: 'Make Ammo',
      kind: 'action',
      text: '2 Actions: she shoots once without Ammo.',
      power: {
        cost: { actions: 2 },
        check: (game, self) => targetsOf(game, self).length === 0 && 'No Zed is in her sights.',
        *use(game, self) {
          yield* fire(game, yield* chooseShot(game, self, id));
        },
      },
    },
  ],
};

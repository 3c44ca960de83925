import { askFirst } from '../../../kernel/dispatch';
import type { Game } from '../../../kernel/game';
import { isTown, isUnderground } from '../../../rules/board/geography';
import { bulletsFor, chooseShot, fire, targetsOf } from '../../../rules/combat/gunfire';
import { cannotPay, grantAction, pay } from '../../../rules/cost';
import type { UnitKind } from '../../../rules/definitions';
import { isFighter, isPlayerUnit } from '../../../rules/roles';
import { fightersAt, inPlay } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import type { Unit } from '../../../rules/world';
import { aimedAt } from '../effects/shared-abilities';

const id = 'mayor-hernandez';

const canFire = (game: Game, unit: Unit): boolean =>
  targetsOf(game, unit).length > 0 && !cannotPay(game, bulletsFor(game, unit), id);

function audience(game: Game, self: Unit): Unit[] {
  const onAir = askFirst(game, 'onAir', null);
  const hears = (place: Place) => isTown(place) || (!!onAir && !isUnderground(place));
  return inPlay(game, (unit) => unit !== self && isPlayerUnit(unit) && !unit.coma && hears(unit.at));
}

export const mayorHernandez: UnitKind = {
  id,
  title: 'Mayor Hernandez',
  shortName: 'Mayor',
  icon: 'top-hat',
  role: 'hero',
  strength: [2, 1],
  hits: [1, 1],
  move: 4,
  traits: ['catacomb-pass'],
  summary: 'He runs the town, and gets the most out of those in it.',
  ruling: 'His abilities work wherever he is. Town Keys helps him too; Citadel and Rousing Speech do not.',
  abilities: [
    {
      id: 'town-keys',
      title: 'Town Keys',
      kind: 'passive',
      text: 'Every Forage roll on a Town space or in Town Center gets +1, up to 6.',
      hooks: { forageBonus: (_, unit) => isTown(unit.at) && 1 },
    },
    {
      id: 'traffic-control',
      title: 'Traffic Control',
      kind: 'passive',
      text: 'Fighters spend no movement on the step into Town Center.',
      hooks: { freeStep: (_, { unit, to }) => to === 'center' && isFighter(unit) },
    },
    {
      id: 'citadel',
      title: 'Citadel',
      kind: 'character-action',
      text: 'Free, once a round: another fighter in Town Center shoots with 1 shift, paying its usual Ammo.',
      ...aimedAt({
        targets: (game, self) => fightersAt(game, 'center').filter((unit) => unit !== self && canFire(game, unit)),
        none: 'No other fighter in Town Center has a target and the Ammo for it.',
        prompt: 'Who fires from Town Center?',
        *effect(game, shooter) {
          const shot = yield* chooseShot(game, shooter, id, [{ rule: id, name: 'Citadel', by: 1 }]);
          pay(game, bulletsFor(game, shooter), id);
          yield* fire(game, shot);
        },
      }),
    },
    {
      id: 'rousing-speech',
      title: 'Rousing Speech',
      kind: 'once-per-game',
      text: 'Free, once a game: each other Player unit on a Town space or in Town Center, trains included, gains 1 Action of its own for this Action Phase. With WZED Farmingdale in play, so does each one above ground.',
      power: {
        check: (game, self) => audience(game, self).length === 0 && 'Nobody is in town to hear him.',
        *use(game, self) {
          grantAction(game, audience(game, self), id);
        },
      },
    },
  ],
};

import { isTown } from '../../board/geography';
import { hit } from '../../combat/hits';
import type { UnitKind } from '../../core/definitions';
import { isFighter } from '../../core/roles';
import { inPlay } from '../../core/units';

const id = 'bubbas-band';

export const bubbasBand: UnitKind = {
  id,
  title: "Bubba's Band",
  shortName: 'Bubba',
  icon: 'mailed-fist',
  role: 'looters',
  level: 3,
  strength: [6, 3],
  hits: [3, 3],
  move: 1,
  traits: ['looter', 'surface-only'],
  summary: 'Looters who hit harder, and hurt those in town.',
  ruling:
    'Its 3 Hits per side are not confirmed by a card. The loss at Town Center could be read as that amount of each resource; chosen: one combined total.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'Enters by Story card on the Start space of the surface track holding the fewest Zed units (players break ties).',
    },
    {
      id: 'advance',
      title: 'Advance',
      kind: 'passive',
      text: "Not a Player unit. First thing in each PRFN phase it moves 1 space toward Town Center; it cannot enter Destroyed Bridge or No Entry. It attacks any Zeds, Heroes or Civilians on the space it enters in Hand-to-hand, and defends against them, but ignores Refugees and Villagers. Against Zeds it uses the players' side of the combat table; against Player units it uses the Zeds' side, and that combat does not raise Infection. When it loses it retreats toward the Start space. It restores order like a Player unit and gets no saving roll.",
    },
    {
      id: 'brawlers',
      title: 'Brawlers',
      kind: 'passive',
      text: 'Gets 1 shift in its own favour in every Hand-to-hand, against Zeds and Player units alike.',
      hooks: { fightShift: (_, { fighter, foes }, self) => (fighter === self ? 1 : foes.includes(self) && -1) },
    },
    {
      id: 'plunder',
      title: 'Plunder',
      kind: 'reaction',
      text: 'When it reaches Town Center, lose a total of Supplies and Ammo equal to its current Strength, split as you like (no penalty for a shortfall), and every Hero and Civilians unit in Town Center or on a Town space takes 1 Hit. Then remove it from the game.',
      hooks: {
        *plundered(game, looters, self) {
          if (looters !== self) return;
          for (const unit of inPlay(game, (unit) => isFighter(unit) && isTown(unit.at))) yield* hit(game, unit, 1, id);
        },
      },
    },
  ],
};

import { cannotFortify } from '../../../rules/actions/barricade';
import { isNumbered, onOrAdjacent } from '../../../rules/board/geography';
import { addMarker, hasMarker, removeMarker } from '../../../rules/board/markers';
import { volleyAtMob } from '../../../rules/combat/gunfire';
import type { UnitKind } from '../../../rules/definitions';
import { isZed } from '../../../rules/roles';
import { rollFor } from '../../../rules/rolls';
import { isReduced } from '../../../rules/units';

const id = 'colonel-kingman';

export const colonelKingman: UnitKind = {
  id,
  title: 'Colonel Kingman',
  shortName: 'Kingman',
  icon: 'sergeant',
  role: 'hero',
  strength: [3, 2],
  hits: [1, 1],
  move: 4,
  traits: ['military'],
  summary: 'He digs in, lays mines and stalls the Zeds around him.',
  ruling:
    'The sources differ on two conditions, and both apply here: his full side for the Minefield, and no Barricade for the Stronghold.',
  abilities: [
    {
      id: 'stronghold',
      title: 'Stronghold',
      kind: 'once-per-game',
      text: 'Once a game, for 1 Action and 3 Supplies: he builds the Stronghold where he stands, on a track without a Barricade and not on its Start space. Its Terrain shift is 3, Zeds never destroy it, and that track takes no Barricade from then on.',
      power: {
        cost: { actions: 1, supplies: 3 },
        check: (game, self) => cannotFortify(game, self.at),
        *use(game, self) {
          addMarker(game, self.at, 'stronghold', id);
        },
      },
    },
    {
      id: 'minefield',
      title: 'Minefield',
      kind: 'once-per-game',
      text: 'Once a game, for 1 Action, 2 Supplies and 1 Ammo: on his full side, he mines the track space where he stands, but not a Start space. The first Zeds to enter take Strength 7 Gunfire before any fight. The next take Strength 4, and the mines are spent.',
      power: {
        cost: { actions: 1, supplies: 2, ammo: 1 },
        check: (game, self) =>
          isReduced(game, self)
            ? 'He must be on his full side to lay mines.'
            : !isNumbered(self.at) && 'Lay mines on a track, and not on its Start space.',
        *use(game, self) {
          addMarker(game, self.at, 'minefield', id);
        },
      },
      always: {
        *zedsEntered(game, { zeds, space }) {
          const fresh = hasMarker(game, space, 'minefield');
          if (!fresh && !hasMarker(game, space, 'minefield-spent')) return;
          removeMarker(game, space, fresh ? 'minefield' : 'minefield-spent', id);
          if (fresh) addMarker(game, space, 'minefield-spent', id);
          yield* volleyAtMob(game, zeds, fresh ? 7 : 4, id);
        },
      },
    },
    {
      id: 'defender',
      title: 'Defender',
      kind: 'passive',
      text: 'He defends with 1 shift in Hand-to-hand.',
      hooks: { fightShift: (_, { fighter, attacking }, self) => fighter === self && !attacking && 1 },
    },
    {
      id: 'perimeter',
      title: 'Perimeter',
      kind: 'reaction',
      knack: { stalls: true },
      text: 'Roll a die each time Zeds would move onto or next to his space. On 5-6 they stay where they are.',
      hooks: {
        *foesMoving(game, move, self) {
          if (!move.units.some(isZed) || !onOrAdjacent(game, self.at).includes(move.to)) return;
          const spec = {
            rule: id,
            purpose: 'Perimeter',
            unit: self,
            needs: 5,
            success: 'The Zeds are held',
            failure: 'They come on',
          };
          if (yield* rollFor(game, spec)) move.units = [];
        },
      },
    },
  ],
};

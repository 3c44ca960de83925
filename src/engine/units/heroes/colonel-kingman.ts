import { cannotFortify } from '../../actions/barricade';
import { isNumbered, onOrAdjacent } from '../../board/geography';
import { addMarker, hasMarker, removeMarker } from '../../board/markers';
import { volleyAtMob } from '../../combat/gunfire';
import type { UnitKind } from '../../core/definitions';
import { rollFor } from '../../core/dice';
import { isZed } from '../../core/roles';
import { isReduced } from '../../core/units';

const id = 'colonel-kingman';

export const colonelKingman: UnitKind = {
  id,
  title: 'Colonel Kingman',
  shortName: 'Kingman',
  icon: 'sergeant',
  role: 'hero',
  level: 2,
  strength: [3, 2],
  hits: [1, 1],
  move: 4,
  traits: ['military'],
  summary: 'He digs in, lays mines and stalls the Zeds around him.',
  ruling:
    'The card summary mentions neither the full-side condition for Minefield nor the no-Barricade condition for Stronghold. Chosen: both apply, as the game is played.',
  abilities: [
    {
      id: 'stronghold',
      title: 'Stronghold',
      kind: 'once-per-game',
      text: 'For 1 Action and 3 Supplies, put the Stronghold on his space, which must be a non-Start space of a track with no Barricade. Defenders there get a Terrain shift of 3 in place of any other Terrain shift. It is permanent: Zeds do not destroy it. No Barricade may be built on that track afterwards.',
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
      text: 'For 1 Action, 2 Supplies and 1 Ammo, while he is on his full side, put the Minefield on his space, which must be a non-Start space of a track. The first time Zeds move into that space, make a Strength 7 Gunfire attack on them (no shifts, no Ammo) before any Hand-to-hand, and flip the marker. The second time, the attack has Strength 4 and the marker is removed.',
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
      text: 'Gets 1 shift when defending in Hand-to-hand.',
      hooks: { fightShift: (_, { fighter, attacking }, self) => fighter === self && !attacking && 1 },
    },
    {
      id: 'perimeter',
      title: 'Perimeter',
      kind: 'reaction',
      text: 'Whenever a Zed or mob is about to move into his space or a space adjacent to him, roll 1 die. On 5-6 that move is cancelled.',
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

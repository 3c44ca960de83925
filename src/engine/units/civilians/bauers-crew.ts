import { cannotFortify } from '../../actions/barricade';
import { onOrAdjacent } from '../../board/geography';
import { BRIDGE } from '../../board/map';
import { addMarker, hasMarker, removeMarker } from '../../board/markers';
import { chooseSpace } from '../../core/choose';
import type { UnitKind } from '../../core/definitions';
import type { Game } from '../../core/game';
import { gain } from '../../core/resources';
import type { Place, SpaceMarker } from '../../core/words';
import type { Unit } from '../../core/world';

const id = 'bauers-crew';

const sites = (game: Game, self: Unit): Place[] =>
  onOrAdjacent(game, self.at).filter((space) => !cannotFortify(game, space));

const DAMAGE: readonly SpaceMarker[] = ['destroyed-bridge', 'ferry'];

export const bauersCrew: UnitKind = {
  id,
  title: "Bob Bauer's Crew",
  shortName: 'Bauer',
  icon: 'brick-wall',
  role: 'heroic',
  level: 2,
  strength: [3, 2],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'Builders: cheap Barricades, and a mended bridge.',
  ruling:
    'Building on an adjacent space and Repair Bridge are missing from the card summaries but are part of how they are played. Chosen: included.',
  abilities: [
    {
      id: 'explosives',
      title: 'Explosives',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost: trade 2 Supplies for 1 Ammo.',
      power: {
        cost: { supplies: 2 },
        *use(game) {
          gain(game, 'ammo', 1, id);
        },
      },
    },
    {
      id: 'builders',
      title: 'Builders',
      kind: 'action',
      text: 'They build a Barricade for 1 Action and 1 Supply (instead of 2), on their own space or an adjacent one. The other Barricade limits apply.',
      hooks: { barricadeSupplies: (_, unit, self) => unit === self && 1 },
      power: {
        cost: { actions: 1, supplies: 1 },
        check: (game, self) => sites(game, self).length === 0 && 'No space here or next to here can take a Barricade.',
        *use(game, self) {
          const site = yield* chooseSpace(
            game,
            { rule: id, prompt: 'Where does the Barricade go?' },
            sites(game, self),
          );
          if (site) addMarker(game, site, 'barricade', id);
        },
      },
    },
    {
      id: 'repair-bridge',
      title: 'Repair Bridge',
      kind: 'action',
      text: 'For 1 Action, while on the Suspension Bridge, remove the Destroyed Bridge or Ferry marker from it.',
      power: {
        cost: { actions: 1 },
        check: (game, self) =>
          !DAMAGE.some((marker) => hasMarker(game, self.at, marker)) &&
          'They must stand on the Suspension Bridge while it is down.',
        *use(game) {
          for (const marker of DAMAGE) removeMarker(game, BRIDGE, marker, id);
        },
      },
    },
  ],
};

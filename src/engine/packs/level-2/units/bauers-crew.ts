import type { Game } from '../../../kernel/game';
import { cannotFortify } from '../../../rules/actions/barricade';
import { onOrAdjacent } from '../../../rules/board/geography';
import { BRIDGE } from '../../../rules/board/map';
import { addMarker, hasMarker, removeMarker } from '../../../rules/board/markers';
import type { UnitKind } from '../../../rules/definitions';
import { chooseSpace } from '../../../rules/questions';
import { gain } from '../../../rules/resources';
import type { Place, SpaceMarker } from '../../../rules/words';
import type { Unit } from '../../../rules/world';

const id = 'bauers-crew';

const sites = (game: Game, self: Unit): Place[] =>
  onOrAdjacent(game, self.at).filter((space) => !cannotFortify(game, space));

const DAMAGE: readonly SpaceMarker[] = ['destroyed-bridge', 'ferry'];

export const bauersCrew: UnitKind = {
  id,
  title: "Bob Bauer's Crew",
  singular: true,
  shortName: 'Bauer',
  icon: 'brick-wall',
  role: 'heroic',
  strength: [3, 2],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'Builders: cheap Barricades, and a mended bridge.',
  ruling: 'Not every source lists Repair Bridge, or building on the next space. This game includes both.',
  abilities: [
    {
      id: 'explosives',
      title: 'Explosives',
      kind: 'character-action',
      text: 'Once a round, for no Action: turn 2 Supplies into 1 Ammo.',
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
      text: 'Their Barricade costs 1 Action and only 1 Supply, and may go on or next to their space. A track still holds only one.',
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
      text: '1 Action, on the Suspension Bridge: its Destroyed Bridge or Ferry marker is removed.',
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

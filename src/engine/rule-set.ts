import { anyTimePlays } from './actions/any-time';
import { BASE_ACTIONS } from './actions/base-actions';
import { perform } from './actions/dispatch';
import { roomsAt, spacesOn } from './board/geography';
import { tracksOf } from './board/map';
import { survey } from './board/nearby';
import { EVENT_CARDS } from './cards/all-events';
import { RESEARCH_CARDS } from './cards/all-research';
import { STORY_CARDS } from './cards/all-stories';
import type { ActionType } from './core/action';
import type { ActionRules, EventCard, Lister, Module, RuleSet, StoryCard } from './core/definitions';
import type { Game } from './core/game';
import { file, openGame } from './core/game';
import type { Listener } from './core/listener';
import { listen, listenFor } from './core/listener';
import { byId, NONE } from './core/lists';
import { isAwake } from './core/roles';
import { isLasting } from './core/uses';
import type { Setup, World } from './core/world';
import { HOUSE_RULES } from './house/house-rules';
import { research } from './research/research';
import { arrive } from './round/arrival';
import { isInForce } from './round/current-event';
import { uncheckedOutbreak } from './round/infection-phase';
import { rumorMill } from './rumors/rumor-mill';
import { ACTION_TYPES } from './schema/action-types';
import { freightTrains } from './trains/freight-trains';
import { tunnel } from './tunnel/tunnel';
import { UNIT_KINDS } from './units/all-units';
import { TRAIT_LISTENERS } from './units/traits';
import { UNIT_MARKERS } from './units/unit-markers';

export const MODULES: Readonly<Record<string, Module>> = { trains: freightTrains, rumors: rumorMill };

const unitListeners = UNIT_KINDS.flatMap((kind) =>
  kind.abilities.flatMap(({ title, hooks, always }) => {
    const source = { id: kind.id, title };
    const owners = (game: Game) => {
      const units = game.byKind.get(kind.id) ?? NONE;
      return units.every(isAwake) ? units : units.filter(isAwake);
    };
    return [
      ...(hooks ? [listenFor(source, hooks, owners, (game) => game.byKind.has(kind.id))] : []),
      ...(always ? [listen(source, always)] : []),
    ];
  }),
);

const cardListeners = <Kind extends EventCard | StoryCard>(
  cards: Iterable<Kind>,
  isOut: (game: Game, card: Kind) => boolean,
  isActive = isOut,
) =>
  [...cards].flatMap((card) => {
    const lasts = (game: Game) => isLasting(game, card.id);
    return [
      listen(
        card,
        card.hooks ?? {},
        (game) => isActive(game, card),
        (game) => isOut(game, card),
      ),
      listen(card, card.lasting ?? {}, lasts, lasts),
    ];
  });

const markerListeners = [...UNIT_MARKERS.values()].map((marker) =>
  listen(marker, marker.hooks, undefined, ({ world }) => world.units.some((unit) => unit.markers.includes(marker.id))),
);

/** In the order in which they are heard: a reroll comes before a turned die, and a unit's own protection first. */
const base: Module = {
  units: [...UNIT_KINDS],
  listeners: [
    anyTimePlays,
    ...TRAIT_LISTENERS,
    ...cardListeners(STORY_CARDS.values(), (game, card) => game.world.hand.includes(card.id)),
    ...unitListeners,
    ...markerListeners,
    ...cardListeners(EVENT_CARDS.values(), (game, card) => game.world.event === card.id, isInForce),
  ],
  actions: BASE_ACTIONS,
};

function assemble({ level, modules, houseRules }: Required<Setup>): RuleSet {
  const parts: Module[] = [
    base,
    ...(level >= 3 ? [research] : []),
    ...(level >= 4 ? [tunnel] : []),
    ...Object.entries(MODULES).flatMap(([id, module]) => (modules.includes(id) ? [module] : [])),
    {
      listeners: [...HOUSE_RULES.values()]
        .filter(({ id }) => houseRules.includes(id))
        .map((rule) => listen(rule, rule.hooks)),
    },
  ];
  const listeners = new Map<string, Listener[]>();
  const hooksOf = new Map<string, string[]>();
  for (const listener of parts.flatMap((part) => part.listeners)) {
    for (const name of listener.hears) {
      file(listeners, name, listener);
      file(hooksOf, listener.id, name);
    }
  }
  const kinds = parts.flatMap((part) => part.units ?? []);
  const actions: ActionRules = Object.assign({}, ...parts.map((part) => part.actions));
  const listersOf = (test: (rule: NonNullable<ActionRules[ActionType]>) => unknown): Lister[] =>
    ACTION_TYPES.flatMap((type) => actions[type] ?? [])
      .filter(test)
      .map(({ candidates, idle = () => false }) => ({ candidates, idle }));
  const tracks = tracksOf(level);
  const trackSpaces = tracks.flatMap(spacesOn);
  return {
    tracks,
    trackSpaces,
    nearby: survey(['center', ...trackSpaces, ...roomsAt(level)]),
    units: byId(kinds),
    powersOf: new Map(kinds.map(({ id, abilities }) => [id, abilities.filter(({ power }) => power)])),
    events: EVENT_CARDS,
    stories: STORY_CARDS,
    researchCards: RESEARCH_CARDS,
    actions,
    listers: {
      all: listersOf(() => true),
      prfn: listersOf(({ takes }) => takes !== 'action'),
      noAction: listersOf(({ takes }) => !takes),
      anyTime: listersOf(({ anyTime }) => anyTime),
    },
    listeners,
    hooksOf,
    arrive,
    uncheckedOutbreak,
    perform,
  };
}

const assembled = new Map<string, RuleSet>();

export function ruleSetFor(setup: Required<Setup>): RuleSet {
  const key = `${setup.level} ${setup.modules} ${setup.houseRules}`;
  const rules = assembled.get(key) ?? assemble(setup);
  assembled.set(key, rules);
  return rules;
}

export const gameOn = (world: World): Game => openGame(world, ruleSetFor(world.setup));

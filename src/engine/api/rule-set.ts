import type { Game, Listener, RuleSet } from '../kernel/game';
import { listen, listenFor } from '../kernel/listener';
import { byId, total, unique } from '../kernel/lists';
import type { World } from '../kernel/world';
import { PACKS } from '../packs/all-packs';
import type { ActionRules } from '../rules/actions/action-rule';
import { anyTimePlays } from '../rules/actions/any-time';
import { BASE_ACTIONS } from '../rules/actions/base-actions';
import { endPhaseAction } from '../rules/actions/end-phase';
import { perform } from '../rules/actions/perform';
import { spacesOn } from '../rules/board/geography';
import { survey } from '../rules/board/nearby';
import type { EventCard, StoryCard, UnitKind } from '../rules/definitions';
import { openGame } from '../rules/game';
import { isLasting } from '../rules/lasting';
import type { AimRules } from '../rules/missions/aim';
import { BASE_AIMS } from '../rules/missions/base-aims';
import { missionRecord, withMission } from '../rules/missions/mission';
import type { Pack } from '../rules/pack';
import { isAwake } from '../rules/roles';
import { arrive } from '../rules/round/arrival';
import { isInForce } from '../rules/round/current-event';
import { overdueOutbreak } from '../rules/round/infection-phase';
import type { Level, Role } from '../rules/words';
import type { Setup } from '../rules/world';
import { deckOf, levelOf, packsOf } from './packs';
import { pathAim } from './scenario/path-aim';

/** The order in which units are heard, whichever pack brings them. Those of one entry keep the order of the packs. */
const HEARING: Role[][] = [
  ['civilians', 'zed'],
  ['hero'],
  ['heroic'],
  ['special', 'troops'],
  ['looters', 'villagers', 'refugees'],
  ['super-zed', 'spreader', 'vehicle'],
];

function contentOf(packs: readonly Pack[]) {
  const units = packs.flatMap((pack) => pack.units ?? []);
  return {
    units: HEARING.flatMap((roles) => units.filter(({ role }) => roles.includes(role))),
    events: packs.flatMap((pack) => pack.events ?? []),
    stories: packs.flatMap((pack) => pack.stories ?? []),
    markers: packs.flatMap((pack) => pack.markers ?? []),
  };
}

function dealtFrom(packs: readonly Pack[], level: Level) {
  const { units, stories, ...others } = contentOf(packs);
  const { admits = (item) => (item.level ?? level) <= level } = levelOf(level);
  return { ...others, units: units.filter(admits), stories: stories.filter(admits) };
}

const unitListeners = ({ id, abilities }: UnitKind): Listener[] =>
  abilities.flatMap(({ title, hooks = {}, always = {} }) => [
    {
      ...listenFor({ id, title }, hooks, (game) => game.byKind.get(id)?.filter(isAwake) ?? []),
      isOnTable: (game) => game.byKind.has(id),
    },
    listen({ id, title }, always),
  ]);

const lastingListener = (card: EventCard | StoryCard) =>
  listen(card, card.lasting ?? {}, (game) => isLasting(game, card.id));

const storyListeners = (card: StoryCard): Listener[] => [
  listen(card, card.hooks ?? {}, ({ world }) => world.hand.includes(card.id)),
  lastingListener(card),
];

const eventListeners = (card: EventCard): Listener[] => [
  {
    ...listen(card, card.hooks ?? {}, (game) => isInForce(game, card)),
    isOnTable: ({ world }) => world.event === card.id,
  },
  lastingListener(card),
];

function assemble(setup: Required<Setup>): RuleSet {
  const packs = packsOf(setup);
  const { units, events, stories, markers } = contentOf(PACKS.filter((pack) => !pack.chosenIn || packs.includes(pack)));
  // A reroll comes before a turned die, and a unit's own protection before that of its item.
  const listeners = [
    missionRecord,
    anyTimePlays,
    ...stories.flatMap(storyListeners),
    ...units.flatMap(unitListeners),
    ...markers.map((marker) => listen(marker, marker.hooks)),
    ...events.flatMap(eventListeners),
    ...packs.flatMap((pack) => pack.listeners ?? []),
  ];
  const { lacks = [], summaries = {} } = levelOf(setup.level);
  const actions: ActionRules = Object.fromEntries(
    Object.entries(actionRulesOf(packs)).filter(([, { needs }]) => !needs || !lacks.includes(needs)),
  );
  const stated = packs.flatMap((pack) => pack.goals ?? []);
  const goals = [...stated.filter(({ stake }) => stake === 'kept'), ...stated.filter(({ stake }) => stake !== 'kept')];
  const hooks = unique(listeners.flatMap(({ hears }) => hears));
  const tracks = packs.flatMap((pack) => pack.tracks ?? []);
  const trackSpaces = tracks.flatMap(spacesOn);
  const rooms = packs.flatMap((pack) => pack.rooms ?? []).filter((room) => !lacks.some((feature) => feature === room));
  const chaosMarkers = total(packs.map((pack) => pack.chaosMarkers ?? 0));
  return {
    packs,
    lacks,
    summaries,
    tracks,
    trackSpaces,
    rooms,
    nearby: survey(['center', ...trackSpaces, ...rooms]),
    units: byId(units),
    events: byId(events),
    stories: byId(stories),
    markers: byId(markers),
    box: { ...dealtFrom(packs, setup.level), chaosMarkers, deck: deckOf(setup.level, setup.length) },
    actions,
    actionList: Object.values(actions),
    aims: aimRulesOf(packs),
    listeners: new Map(hooks.map((hook) => [hook, listeners.filter(({ hears }) => hears.includes(hook))])),
    goalsOf: (game) => withMission(game, goals),
    arrive,
    overdue: overdueOutbreak,
    perform,
  };
}

export const aimRulesOf = (packs: readonly Pack[]): AimRules =>
  Object.assign({ path: pathAim }, BASE_AIMS, ...packs.map((pack) => pack.aims));

export const actionRulesOf = (packs: readonly Pack[]): ActionRules =>
  Object.assign({}, BASE_ACTIONS, ...packs.map((pack) => pack.actions), { 'end-phase': endPhaseAction });

const assembled = new Map<string, RuleSet>();

export function ruleSetFor(setup: Required<Setup>): RuleSet {
  const key = `${setup.level} ${setup.length} ${setup.modules} ${setup.houseRules}`;
  const rules = assembled.get(key) ?? assemble(setup);
  assembled.set(key, rules);
  return rules;
}

export const gameOn = (world: World): Game => openGame(world, ruleSetFor(world.setup));

import { actionRefusal } from '../api/play/game-state';
import { gameOn } from '../api/rule-set';
import { entryOf } from '../api/text/entries';
import type { Action } from '../kernel/action';
import { count, list } from '../kernel/english';
import type { Game } from '../kernel/game';
import type { GameState } from '../kernel/world';
import { costOf, offerFor, previewFor } from '../rules/actions/perform';
import { abilitiesOf } from '../rules/actions/use-ability';
import { routeTo } from '../rules/board/route';
import { pursesFor } from '../rules/cost';
import type { Cost } from '../rules/definitions';
import type { GameEvent } from '../rules/happenings';
import type { Preview, Purse } from '../rules/preview';
import { sayStock, suppliesDue } from '../rules/resources';
import { unitById } from '../rules/units';
import { harmsOf, sayStake } from './alarms';
import { type Foresight, foresee } from './foresight';
import { byOdds } from './rehearsal';
import { sayOdds } from './roll-odds';
import { warningsOf } from './warnings';

function partsOf(game: Game, { actions, refugeeMoves, supplies = 0, ammo }: Cost): string[] {
  const due = suppliesDue(game, supplies);
  const parts = [
    actions && count(actions, 'Action'),
    refugeeMoves && count(refugeeMoves, 'Refugee Movement'),
    due && sayStock(due, 'supplies'),
    ammo && `${ammo} Ammo`,
  ];
  return parts.flatMap((part) => part || []);
}

/** Each thing that an allowed action takes as it is given, without the work of a preview. */
export function priceOf(state: GameState, action: Action, { storesOnly = false } = {}): string[] {
  const game = gameOn(state.world);
  return partsOf(game, { ...costOf(game, action), ...(storesOnly && { actions: 0 }) });
}

/** The fight ahead, or one for each unit that could make it. An offer that comes first is taken as declined. */
function combatsIn({ events, reached }: Foresight, mayDecline: boolean): Preview['combats'] {
  const { notes = {}, options = [] } = reached?.decision ?? {};
  const choices = Object.values(notes).flatMap((note) => note.combat ?? []);
  if (choices.length > 0) return choices.sort(byOdds);
  const begun = events.flatMap((event) => (event.type === 'combat' ? [event.combat] : [])).slice(-1);
  const declines = mayDecline && begun.length === 0 && reached && options.includes('pass');
  return declines ? combatsIn(foresee(reached, { type: 'choose', option: 'pass' }), true) : begun;
}

/** What is sure to follow, in words. A card's own summary says it best. */
function notesOn(game: Game, action: Action, effects: GameEvent[]): string[] {
  const { card, target } = offerFor(game, action) ?? {};
  const summary = card && !target && entryOf(card.kind, card.id)?.summary;
  if (summary) return [summary];
  const told = effects.filter(({ type }) => ['effect', 'sent', 'marker', 'heal'].includes(type));
  // An ability first announces itself.
  return told.slice(action.type === 'use-ability' ? 1 : 0).map(({ text }) => text);
}

function printedOn(game: Game, action: Action): string | undefined {
  if (action.type !== 'use-ability') return undefined;
  return abilitiesOf(game, unitById(game, action.unit)).find(({ id }) => id === action.ability)?.text;
}

/** Read off the outcome, as a card may charge its Action only with the last answer. */
function playersCharged({ world }: GameState, action: Action, { playerActions }: Foresight): Purse[] {
  if (action.type === 'end-phase') return [];
  return world.playerActions.flatMap((had, player) =>
    had && !playerActions[player] ? { kind: 'player', player } : [],
  );
}

/** What an action would cost and bring. A refused one gets only its reason, as a warning. */
export function previewAction(state: GameState, action: Action): Preview {
  const refusal = actionRefusal(state, action);
  if (refusal)
    return {
      title: 'Not possible',
      cost: '',
      purses: [],
      gains: [],
      notes: [],
      harms: [],
      warnings: [refusal.message],
      path: [],
      combats: [],
    };
  const game = gameOn(state.world);
  const cost = costOf(game, action);
  const own = previewFor(game, action);
  const foresight = foresee(state, action);
  const { events, next } = foresight;
  // The first events are the Supplies and Ammo that the cost takes.
  const effects = events.slice(Number(suppliesDue(game, cost.supplies ?? 0) > 0) + Number(!!cost.ammo));
  // A card played during a question leads back to that question, which is not ours to answer.
  const combats = combatsIn(foresight, !state.decision);
  const rolls = next?.type === 'roll' && combats.length === 0 && action.type !== 'end-phase' && !state.decision;
  return {
    title: own.title ?? offerFor(game, action)?.label ?? 'Choose',
    cost: list(partsOf(game, cost)) || 'Free',
    purses: [
      ...pursesFor(game, cost).filter(({ kind }) => kind !== 'player'),
      ...playersCharged(state, action, foresight),
    ],
    gains: effects.flatMap((event) =>
      event.type === 'resource' && event.change ? [{ resource: event.resource, amount: event.change }] : [],
    ),
    printed: printedOn(game, action),
    notes: [...(own.notes ?? notesOn(game, action, effects)), ...(rolls ? sayOdds(state, action, next) : [])],
    harms: harmsOf(state, action).map(sayStake),
    warnings: warningsOf(state, action, effects),
    path:
      action.type === 'move'
        ? [...routeTo(game, unitById(game, action.unit), action.to).path]
        : (effects.find((event) => event.type === 'move')?.path ?? []),
    combats,
  };
}

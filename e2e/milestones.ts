import { type Action, type GameState, summarize } from '../src/engine/app';

const STATIONS = ['forest-3', 'mountain-4', 'highway-3', 'suburbs-4'];
const rumorPlaces = (state: GameState) => Object.values(summarize(state).rumors);

/** What the tour of the expansion must show, each as a test of some actions and the game after them. */
export const MILESTONES: Record<string, (actions: Action[], state: GameState) => boolean> = {
  'a train carries a passenger to a Station': (actions) =>
    actions.some((action) => action.type === 'move-train' && action.passengers?.length && STATIONS.includes(action.to)),
  'a rumor is placed': (_, state) => rumorPlaces(state).some((place) => place !== 'stack'),
  'a rumor is revealed': (_, state) => rumorPlaces(state).some((place) => !/^(stack|hidden)/.test(place)),
  'a rumor is used': (actions) => actions.some(({ type }) => type === 'use-rumor'),
};

export const milestonesOf = (actions: Action[], state: GameState) =>
  Object.keys(MILESTONES).filter((name) => MILESTONES[name](actions, state));

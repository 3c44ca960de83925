import { viewOf } from '../../src/engine';
import type { Turn } from '../random-play';

const hiddenRumors = (state: Turn['state']) => viewOf(state).spaces.filter(({ hiddenRumor }) => hiddenRumor).length;

/** What the tour of the expansion must show, each as a test of one turn. */
export const MILESTONES: Record<string, (turn: Turn) => boolean> = {
  'a train carries a passenger to a Station': ({ action, state }) =>
    action.type === 'move-train' &&
    Boolean(action.passengers?.length) &&
    viewOf(state).spaces.some(({ id, station }) => id === action.to && station),
  'a rumor is placed': ({ before, state, events }) =>
    events.some(({ rule }) => rule === 'rumor.place') && hiddenRumors(state) > hiddenRumors(before),
  'a rumor is revealed': ({ events }) => events.some((event) => event.type === 'card' && event.deck === 'rumor'),
  'a rumor is used': ({ action }) => action.type === 'use-rumor',
};

export const milestonesOf = (turns: Turn[]) => Object.keys(MILESTONES).filter((name) => turns.some(MILESTONES[name]));

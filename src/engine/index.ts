// The package. What is exported here stays compatible from release to release.
export { legalActions, type Outcome, summarize } from './api/play/game-state';
export { applyAction, checkAction, checkSetup, createGame } from './api/play/guarded';
export { type Simulation, simulate } from './api/play/simulate';
export type { Scenario } from './api/scenario/format';
export { viewOf } from './api/view/view';
export type { Action } from './kernel/action';
export type { Decision } from './kernel/decision';
export type { Refusal } from './kernel/refusal';
export type { GameState, World } from './kernel/world';
export type { GameEvent } from './rules/happenings';
export type { Summary } from './rules/position';
export type { View } from './rules/view';
export type { Setup } from './rules/world';

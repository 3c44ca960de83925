import type { Action, PlacedUnit, Position, Scenario, ScriptStep } from '../../../engine/app';

/** A small position that shows one page of the rulebook. Its script is what "Show me" plays. */
export interface Trial {
  /** What to do, and what to look for. */
  task: string;
  scenario: Pick<Scenario, 'setup' | 'position' | 'dice' | 'script'>;
}

export const trial = (task: string, position: Position, script: ScriptStep[], dice?: number[]): Trial => ({
  task,
  scenario: { setup: { level: 2, modules: ['trains', 'rumors'] }, position: { actions: 3, ...position }, dice, script },
});

export const WH = 'wh-cargo';
export const BV = 'express-bv';
export const PIAZZA = 'captain-piazza';
export const TRAINS = { [WH]: { at: 'center' }, [BV]: { at: 'center' } };

export const zed = (at: string, full = 5, reduced = 3): PlacedUnit => ({ is: 'zed', at, strength: [full, reduced] });
export const civilians = (at: string, full = 4, reduced = 2): PlacedUnit => ({
  is: 'civilians',
  at,
  strength: [full, reduced],
});
export const refugees = (at: string): PlacedUnit => ({ is: 'refugees', at });

export const drive = (train: string, to: string, ...passengers: string[]): Action => ({
  type: 'move-train',
  train,
  to,
  passengers,
});
export const turn = (train: string): Action => ({ type: 'turn-train', train });
export const walk = (unit: string, to: string): Action => ({ type: 'move', unit, to });
export const reveal = (unit: string): Action => ({ type: 'reveal-rumor', unit });
export const use = (rumor: string): Action => ({ type: 'use-rumor', rumor });
export const forage = (unit: string): Action => ({ type: 'forage', unit });
export const shoot = (unit: string, target: string): Action => ({ type: 'shoot', unit, target });
export const board = (train: string, unit: string): Action => ({ type: 'board-train', train, unit });
export const give = (rumor: string, to: string): Action => ({ type: 'give-rumor', rumor, to });
export const END: Action = { type: 'end-phase' };

export const step = (action: Action, expect: ScriptStep['expect'], ...choose: string[]): ScriptStep => ({
  do: action,
  choose,
  expect,
});
export const refused = (action: Action, rule: string): ScriptStep => ({ refuse: action, rule });

import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Routine } from '../engine';

export const SPEEDS = ['step', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Settings {
  speed: Speed;
  muted: boolean;
  forecast: boolean;
  tips: boolean;
  /** The prompts that are only asked when it matters. */
  quiet: Routine['group'][];
}

export const useSettings = create<Settings>()(
  persist((): Settings => ({ speed: 'normal', muted: false, forecast: true, tips: false, quiet: [] }), {
    name: 'rumors-and-rails-settings',
  }),
);

export function setQuiet(group: Routine['group'], on: boolean) {
  useSettings.setState(({ quiet }) => ({ quiet: on ? [...quiet, group] : quiet.filter((other) => other !== group) }));
}

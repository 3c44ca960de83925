import { type GameState, type Mission, must, type Position, scenarioGame } from '../../engine/app';

export interface DailyNight {
  /** Its kind of errand. */
  kind: string;
  title: string;
  briefing: string;
  position: Position;
  mission: Mission;
}

const SETUP = { level: 2, modules: ['trains', 'rumors'] };
const FIRST_DAY = Date.UTC(2027, 0, 1);
const DAY_MS = 86_400_000;

/** A date is written 2027-05-17, and changes at midnight UTC. */
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateOf(Date.parse(text)) === text;

export const daysAfter = (date: string, days: number): string => dateOf(Date.parse(date) + days * DAY_MS);

/** The dates take the checked Nights in turn. */
export function nightOn(year: readonly DailyNight[], date: string): DailyNight {
  const days = Math.round((Date.parse(date) - FIRST_DAY) / DAY_MS);
  return must(year.at(days % year.length), 'a daily Night');
}

/** It spells the date, so a Night that comes round again has a new deal. */
export const seedOn = (date: string): number => Number(date.replaceAll('-', ''));

export const dailyGame = ({ position, mission }: DailyNight, seed: number, players = 1): GameState =>
  scenarioGame({ setup: { ...SETUP, seed, players }, position, mission });

export const FIRST_DATE = dateOf(FIRST_DAY);

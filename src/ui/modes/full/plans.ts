import { tooEarly } from '../../../engine/app';
import { FIRST_GAME } from '../../../learn/first-game/setup';
import { BLANK, type Form } from './setup-form';

/** The three plain ways to set a full game up. */
export const PLANS = [
  {
    id: 'first',
    title: 'First game',
    scene: 'heroes',
    note: 'Short and gentle, with tips along the way, on a night that can be won.',
  },
  {
    id: 'book',
    title: 'By the book',
    scene: 'last-stand',
    note: 'No house rules. At Level II: an hour or more, few rumors, and the town often falls.',
  },
  {
    id: 'hunt',
    title: 'Rumor hunt',
    scene: 'night-road',
    note: 'The same long night, but word gets around: more rumors to go out and find.',
  },
] as const;

export type Plan = (typeof PLANS)[number]['id'];

const HUNT = 'word-gets-around';
const { level, length = BLANK.length, modules, houseRules = [], heroes = [], seed } = FIRST_GAME;
const FIRST = { level, length, modules, houseRules, heroes, heroic: null, seed: `${seed}` };

/** The plan that the options amount to, if any. */
export function planOf(form: Form): Plan | undefined {
  if (JSON.stringify({ ...form, ...FIRST }) === JSON.stringify(form)) return 'first';
  if (form.houseRules.length === 0) return 'book';
  return `${form.houseRules}` === HUNT ? 'hunt' : undefined;
}

/** The first game sets all but the players. The other two keep what has been chosen by hand. */
export function withPlan(form: Form, plan: Plan): Form {
  if (plan === 'first') return { ...form, ...FIRST };
  const own = planOf(form) === 'first' ? { ...BLANK, players: form.players, names: form.names } : form;
  if (plan === 'book') return { ...own, houseRules: [] };
  return {
    ...own,
    houseRules: [HUNT],
    level: tooEarly('rumors', own.level) ? BLANK.level : own.level,
    modules: [...own.modules, 'rumors'],
  };
}

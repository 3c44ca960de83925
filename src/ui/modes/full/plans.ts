import { tooEarly } from '../../../engine/app';
import lastStand from '../../kit/art/scenes/last-stand.svg?no-inline';
import nightRoad from '../../kit/art/scenes/night-road.svg?no-inline';
import { BLANK, type Form } from './setup-form';

/** The two plain ways to set a full game up. */
export const PLANS = [
  {
    id: 'book',
    title: 'By the book',
    picture: lastStand,
    note: 'No house rules. At Level II: an hour or more, few rumors, and the town often falls.',
  },
  {
    id: 'hunt',
    title: 'Rumor hunt',
    picture: nightRoad,
    note: 'The same long night, but word gets around: more rumors to go out and find.',
  },
] as const;

export type Plan = (typeof PLANS)[number]['id'];

const HUNT = 'word-gets-around';

/** The plan that the options amount to, if any. */
export function planOf(form: Form): Plan | undefined {
  if (form.houseRules.length === 0) return 'book';
  return `${form.houseRules}` === HUNT ? 'hunt' : undefined;
}

/** A plan keeps what has been chosen by hand. */
export function withPlan(form: Form, plan: Plan): Form {
  if (plan === 'book') return { ...form, houseRules: [] };
  return {
    ...form,
    houseRules: [HUNT],
    level: tooEarly('rumors', form.level) ? BLANK.level : form.level,
    modules: [...form.modules, 'rumors'],
  };
}

import { PENALTY } from '../../../campaign/week/dawn';
import { titleOf } from '../../../campaign/week/errands/errand';
import { isWon } from '../../../campaign/week/score';
import { tierOf } from '../../../campaign/week/tiers';
import type { Member } from '../../../campaign/week/town';
import { DAYS, type Dawn, SUNDAY, type Town, type Week } from '../../../campaign/week/week';
import { count, entryOf, list, placeName } from '../../../engine/app';

export const rumorTitle = (rumor: string) => entryOf('rumor', rumor)?.title ?? rumor;

export const sayTier = (week: Pick<Week, 'tier'>) => `Tier ${week.tier}: ${tierOf(week).title}`;

/** Civilians are told apart by their Strength. */
export const nameOf = ({ is, strength }: Pick<Member, 'is' | 'strength'>) =>
  strength ? `${titleOf(is)} ${strength[0]}` : titleOf(is);

export function sayStage(week: Week): string {
  const day = DAYS[week.day];
  const stages = {
    draft: 'Pick the team',
    day: `${day}, before dusk`,
    night: `${day} night`,
    dawn: `Dawn after ${day}`,
    over: isWon(week) ? 'Held until Sunday’s dawn' : `Fell on ${day}`,
  };
  return stages[week.stage];
}

export const sayOutcome = ({ fell, met }: Dawn) => (fell ? 'The town fell' : met ? 'Errand met' : 'Errand missed');

export const sayPrice = ({ day }: Week) =>
  day === SUNDAY ? 'If missed: only the points' : `If missed: Chaos in up to ${PENALTY} outlying places`;

/** The day is named only where it is certain: Civilians have no names, and a rumor brings the dead back. */
export function sayDeath({ dawns }: Week, { is, role }: Member): string {
  const days = DAYS.filter((_, day) => dawns[day]?.dead.includes(is));
  return days.length === 1 || (days.length > 1 && role !== 'civilians') ? `Fell on ${days.at(-1)}` : 'Fallen';
}

export function sayWhere({ rumors, units }: Town, rumor: string): string {
  const [is, on = ''] = (rumors[rumor] ?? '').split(':');
  if (is === 'held') return `Held by ${nameOf({ is: on, ...units[on] })}`;
  if (is === 'placed') return `At ${placeName(on)}`;
  return is === 'hand' ? 'In the hand' : 'Used or lost';
}

export const foundIn = ({ found, picked }: Dawn) => (picked ? [...found, picked] : found);

export interface News {
  icon: string;
  text: string;
  tone: 'good' | 'bad';
}

/** What a Night did to the town, beyond its people, its rumors and its reward. */
export function newsOf(dawn: Dawn): News[] {
  const places = (ids: string[]) => list([...new Set(ids)].map(placeName));
  const parties = (number: number) => `${count(number, 'party', 'parties')} of Refugees`;
  const line = (happened: number | boolean, tone: News['tone'], icon: string, text: () => string): News[] =>
    happened ? [{ icon, tone, text: text() }] : [];
  const { saved, lost, wrecked, burning, penalty, doused, levy } = dawn;
  return [
    ...line(saved, 'good', 'camping-tent', () => `${parties(saved)} reached safety.`),
    ...line(lost, 'bad', 'run', () => `${parties(lost)} did not reach safety.`),
    ...line(wrecked.length, 'bad', 'steam-locomotive', () => `The Zeds wrecked ${list(wrecked.map(titleOf))}.`),
    ...line(burning.length, 'bad', 'flame', () => `The Night brought Chaos to ${places(burning)}.`),
    ...line(penalty.length, 'bad', 'flame', () => `The missed errand brought Chaos to ${places(penalty)}.`),
    ...line(doused.length, 'good', 'fire-extinguisher', () => `The reward cleared Chaos from ${places(doused)}.`),
    ...line(levy, 'good', 'pitchfork', () => 'Nobody was left to fight, so townsfolk took up arms.'),
  ];
}

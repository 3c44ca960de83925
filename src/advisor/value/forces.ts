import { PACKS } from '../../engine/app';
import { meanShot, mightOf, woundsOf } from '../sketch/odds';
import type { Outlook } from '../sketch/outlook';
import { type Piece, strengthAt } from '../sketch/piece';
import { circumstance, feature, type Reading } from './features';

const FIGHTERS = feature('fighters', 0.1);
const MIGHT = feature('might', 0.25);
const STRENGTH = feature('strength', 0.15);
const WOUNDS = feature('wounds', -0.15);
const GUNS = feature('guns', 0.1);
const CHARACTER_ACTIONS = feature('characterActions', 0.2);
const HEROES = feature('heroes', 0.1);
const SNEAKS = feature('sneaks', 0.2);
const BLOWS = feature('blows', 0.1);
const FRAIL = feature('frail', -0.02);
const HERO_WOUNDS = feature('heroWounds');
/** What each named fighter is worth beyond its numbers. One that tuning has not met counts by those alone. */
const KINDS = new Map(
  PACKS.flatMap(({ units = [], chosenIn }) => (chosenIn ? [] : units))
    .filter(({ role }) => ['hero', 'heroic', 'special', 'troops'].includes(role))
    .map(({ id }) => [id, feature(`is:${id}`)]),
);

/** What fighters are worth wherever they stand. */
export function readForces(fighters: readonly Piece[], reading: Reading): void {
  let [might, strength, wounds, guns, characterActions, heroes, sneaks] = [0, 0, 0, 0, 0, 0, 0];
  let [blows, frail, heroWounds] = [0, 0, 0];
  for (const { profile, hits } of fighters) {
    might += mightOf(profile);
    strength += strengthAt(profile, hits);
    wounds += woundsOf(profile, hits);
    guns += Math.max(meanShot(profile, hits, 1), 1.3 * meanShot(profile, hits, 2));
    characterActions += profile.characterActions;
    heroes += Number(profile.role === 'hero');
    sneaks += Number(profile.sneaks);
    blows += profile.extraHits + profile.attackShift / 2;
    frail += Number(profile.diesAt - hits <= 1);
    if (profile.role === 'hero') heroWounds += woundsOf(profile, hits);
    const kind = KINDS.get(profile.kind);
    if (kind !== undefined) reading.add(kind, 0.5);
  }
  reading.add(FIGHTERS, fighters.length / 2);
  reading.add(MIGHT, might / 8);
  reading.add(STRENGTH, strength / 6);
  reading.add(WOUNDS, wounds / 3);
  reading.add(GUNS, guns / 2);
  reading.add(CHARACTER_ACTIONS, characterActions);
  reading.add(HEROES, heroes);
  reading.add(SNEAKS, sneaks);
  reading.add(BLOWS, blows / 2);
  reading.add(FRAIL, frail / 2);
  reading.add(HERO_WOUNDS, heroWounds / 3);
}

const NIGHT_LEFT = circumstance('nightLeft', -0.5);
const DAWN_NEAR = circumstance('dawnNear');
const DAWN_NEXT = circumstance('dawnNext');
const CARD_KNOWN = circumstance('cardKnown');
const LOW_LEVEL = circumstance('lowLevel');
const HIGH_LEVEL = circumstance('highLevel');

/** Every part reads the time, since all that it holds is worth less as dawn nears. */
export function readTime({ roundsLeft, known, level }: Outlook, reading: Reading): void {
  reading.add(NIGHT_LEFT, Math.min(roundsLeft, 30) / 25);
  reading.add(DAWN_NEAR, Math.max(0, 1 - roundsLeft / 8));
  reading.add(DAWN_NEXT, Math.max(0, 1.5 - roundsLeft / 2));
  reading.add(CARD_KNOWN, Number(known));
  reading.add(level < 2 ? LOW_LEVEL : HIGH_LEVEL, Math.abs(level - 2) / 3);
}

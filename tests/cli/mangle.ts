import { ENTRIES, SPACE_MARKERS, TRACKS } from '../../src/engine/app';

const PLACES = [
  ...TRACKS.flatMap((track) => [0, 1, 3, 5, 7, 'start'].map((number) => `${track}-${number}`)),
  ...['center', 'hospital', 'office', 'laboratory', 'camp', 'cemetery', 'gone'],
];
const WORDS = [...ENTRIES.map(({ id }) => id), ...SPACE_MARKERS, ...TRACKS];
const KEYS = 'at is hits coma defiant side strength markers granted aboard hand event events stories research'.split(
  ' ',
);
const ODDS = [
  null,
  true,
  false,
  0,
  1,
  2,
  5,
  13,
  99,
  -1,
  1.5,
  1e21,
  '',
  'constructor',
  '__proto__',
  'a.b',
  [],
  {},
  [0, 0],
];

/** A copy of some JSON with a value or two replaced, renamed, added or dropped, mostly with the game's own words. */
export function mangle(json, luck) {
  const copy = structuredClone(json);
  const pick = (items) => items[luck.between(0, items.length - 1)];
  const slotsOf = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
      : [];
  const like = (old) => {
    const kind = ENTRIES.find(({ id }) => id === old)?.kind;
    if (PLACES.includes(old) || /-\d$/.test(old)) return `${old}`.replace(/[^:]*$/, pick(PLACES));
    return kind ? pick(ENTRIES.filter((entry) => entry.kind === kind)).id : luck.between(0, 6);
  };
  const any = () => structuredClone(pick(pick([ODDS, PLACES, WORDS, WORDS.map((word) => [word])])));
  for (let changes = luck.between(1, 2); changes > 0; changes--) {
    const [owner, key] = pick(slotsOf(luck.oneIn(3) ? copy : [copy.position]));
    const value = owner[key];
    const how = pick(['like', 'like', 'any', 'add', 'rename', 'drop']);
    if (how === 'like' || how === 'any') owner[key] = how === 'like' ? like(value) : any();
    else if (Array.isArray(owner)) owner.splice(key, how === 'drop' ? 1 : 0, ...(how === 'drop' ? [] : [value]));
    else if (how === 'add') owner[pick(KEYS)] = any();
    else delete owner[key];
    if (how === 'rename' && !Array.isArray(owner)) owner[luck.oneIn(4) ? any() : like(key)] = value;
  }
  return copy;
}

// From format 1 to 2: what the rules remember was lists of tags and is now fields, and an ending names its goal.
import * as z from 'zod/mini';
import { applyChange, changeBetween } from '../../changes';

const tags = z.array(z.string());
const worldSchema = z.looseObject({
  used: z.object({ phase: tags, round: tags, game: tags }),
  units: z.array(z.looseObject({ thisRound: tags, whileHere: tags })),
  ending: z.nullable(z.looseObject({ outcome: z.string(), cause: z.string() })),
});
const stateSchema = z.looseObject({ world: z.unknown(), resolving: z.optional(z.looseObject({ from: z.unknown() })) });
const changed = z.looseObject({ change: z.unknown() });
const fileSchema = z.looseObject({ snapshot: z.unknown(), floor: changed, checkpoints: z.array(changed) });

/** By tag, the field that says it was there, and the field that counts it. */
const FLAGS = new Map([
  ['ended', 'ended'],
  ['super-zeds-advance-orange', 'superZedsAdvancing'],
  ['super-zeds-advance-yellow', 'superZedsAdvancing'],
  ['action.equip', 'equipped'],
  ['research.action', 'researched'],
  ['hospital-boost', 'hospitalBoosted'],
  ['agent-wright', 'nextEventSeen'],
  ['mystic-amulet', 'amuletUsed'],
  ['pulsing-green-crystal', 'crystalUsed'],
  ['national-guard', 'guardReachedTown'],
  ['prfn-move', 'movedInPrfn'],
  ['healed', 'healed'],
  ['halted', 'halted'],
  ['fired', 'fired'],
  ['zen', 'zen'],
  ['diversion', 'diverted'],
  ['burning-zeds', 'burning'],
  ['hero-attack-bonus', 'emboldened'],
  ['hidden-zed', 'hunted'],
]);
const COUNTS = new Map([
  ['supply-spent', 'suppliesSpent'],
  ['patients-for-research', 'patientsTaken'],
  ['overtime', 'overtimeShifts'],
  ['code-black', 'combinedShots'],
]);

const timesIn = (list: string[], tag: string) => list.filter((other) => other === tag).length;
const recordOf = (list: string[], entry: (tag: string) => [string, unknown]) =>
  list.length > 0 ? Object.fromEntries(list.map(entry)) : undefined;
const setOf = (list: string[]) => recordOf(list, (tag) => [tag, true]);
const after = (list: string[], head: string) =>
  list.flatMap((tag) => (tag.startsWith(`${head}:`) ? tag.slice(head.length + 1) : []));

/** `rest` makes fields of the tags that neither table knows. */
function notesOf(list: string[], rest: (others: string[]) => object = () => ({})) {
  const known = list.flatMap((tag): [string, unknown][] => {
    const [flag, count] = [FLAGS.get(tag), COUNTS.get(tag)];
    return flag ? [[flag, true]] : count ? [[count, timesIn(list, tag)]] : [];
  });
  const others = Object.entries(rest(list.filter((tag) => !FLAGS.has(tag) && !COUNTS.has(tag))));
  return Object.fromEntries([...known, ...others.filter(([, value]) => value !== undefined)]);
}

function gameNotes(list: string[]) {
  const kinds = list.filter((tag) => tag.includes(':')).map((tag) => tag.slice(0, tag.indexOf(':')));
  const rumors = list.filter((tag) => !tag.includes(':') && !FLAGS.has(tag));
  const guard = notesOf(list.filter((tag) => FLAGS.has(tag)));
  return {
    ...guard,
    ...(kinds.length > 0 && { abilities: recordOf(kinds, (kind) => [kind, setOf(after(list, kind))]) }),
    ...(rumors.length > 0 && { rumorPlays: recordOf(rumors, (rumor) => [rumor, timesIn(rumors, rumor)]) }),
  };
}

/** What is damaged is left as it is, for the reader to name. */
function migrateWorld(given: unknown): unknown {
  const parsed = worldSchema.safeParse(given);
  if (!parsed.success) return given;
  const { used, units, ending, ...world } = parsed.data;
  const lostTo = ending?.cause.includes('Chaos') ? 'chaos-pool' : 'town-center';
  return {
    ...world,
    thisPhase: notesOf(used.phase, (others) => ({ entranced: setOf(after(others, 'entranced-zeds')) })),
    thisRound: notesOf(used.round),
    thisGame: gameNotes(used.game),
    units: units.map((unit) => ({
      ...unit,
      thisRound: notesOf(unit.thisRound, (others) => ({ abilities: setOf(others) })),
      whileHere: notesOf(unit.whileHere, ([aboard]) => ({ aboard })),
    })),
    ending: ending && { ...ending, goal: ending.outcome === 'won' ? 'dawn' : lostTo },
  };
}

function migrateState(given: unknown): unknown {
  const { data } = stateSchema.safeParse(given);
  if (!data) return given;
  const resolving = data.resolving && { ...data.resolving, from: migrateWorld(data.resolving.from) };
  return { ...data, world: migrateWorld(data.world), ...(resolving && { resolving }) };
}

export function typedNotes(given: Record<string, unknown>): Record<string, unknown> {
  const { data: file } = fileSchema.safeParse(given);
  if (!file) return given;
  const snapshot = migrateState(file.snapshot);
  const floor = migrateState(applyChange(file.snapshot, file.floor.change));
  let [old, now]: unknown[] = [null, null];
  const checkpoints = file.checkpoints.map((checkpoint) => {
    const before = now;
    old = applyChange(old, checkpoint.change);
    now = migrateState(old);
    return { ...checkpoint, change: changeBetween(before, now) };
  });
  return { ...file, snapshot, floor: { ...file.floor, change: changeBetween(snapshot, floor) }, checkpoints };
}

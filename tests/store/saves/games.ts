import { randomPlay } from '../../../e2e/random-play';
import { readStored } from '../../../src/store/saves/read';
import { writeSave } from '../../../src/store/saves/write';
import { newSession, playAction } from '../../../src/store/session';

export const modules = ['trains', 'rumors'];

/** Every moment of a random game, from the start. */
export function moments(start, seed, most = Infinity) {
  const sessions = [start.state ? start : newSession({ modules, seed, ...start }).session];
  for (const { action } of randomPlay(sessions[0].state, seed)) {
    if (sessions.push(playAction(sessions.at(-1), action).session) > most) break;
  }
  return sessions;
}

export const textOf = (session, name = '') => writeSave({ name, played: 1_800_000_000_000, session });
export const fileOf = (session) => JSON.parse(textOf(session));

export function opened(file) {
  const reading = readStored(typeof file === 'string' ? file : JSON.stringify(file));
  if (!reading.ok) throw new Error(reading.problem);
  return reading.save.session;
}

/** The same game, whichever sitting it is. */
export const sansId = ({ id, ...session }) => session;

/** Random players lose early, so each round the town is relieved and given Actions to spare. */
function relieved(session) {
  const world = structuredClone(session.state.world);
  for (const unit of world.units) {
    if (unit.role.includes('zed') && /-[0-3]$/.test(unit.at)) {
      unit.at = 'gone';
      if (unit.is === 'zed') world.zedBag.push(unit.strength);
    } else if (unit.at === 'cemetery' && ['hero', 'heroic', 'civilians'].includes(unit.role)) {
      Object.assign(unit, { at: 'center', hits: 0, coma: false });
    }
  }
  const chaos = Object.values(world.markers)
    .flat()
    .filter((marker) => marker === 'chaos').length;
  Object.assign(world, { markers: {}, chaosPool: world.chaosPool + chaos, infection: 3, supplies: 9, ammo: 9 });
  world.eventActions += 7;
  return { ...session, state: { world } };
}

/** A Level V game of four players that sees every round of the epic length. */
export function epicGame() {
  let { session } = newSession({ level: 5, length: 'epic', modules, players: 4, seed: 1 });
  for (let seed = 0; session.state.world.ending?.outcome !== 'won'; seed++) {
    if (seed > 500) throw new Error(`The town cannot be held past round ${session.state.world.round}.`);
    let next = session.state.decision ? session : relieved(session);
    for (const { action, state } of randomPlay(next.state, seed)) {
      // Ending the phase is put off while there are Actions left.
      if (action.type === 'end-phase' && next.state.world.phase === 'action' && next.state.world.eventActions > 3)
        break;
      next = playAction(next, action).session;
      if (!state.decision && state.world.round > session.state.world.round) break;
    }
    if (
      next.state.world.ending?.outcome !== 'lost' &&
      (next.state.world.ending || next.state.world.round > session.state.world.round)
    )
      session = next;
  }
  return session;
}

/** The history of a game so many times over, ending in the same state. */
export function repeated(session, times) {
  const laps = Array.from({ length: times }, (_, lap) => lap);
  const later = (mark, lap) => ({
    ...mark,
    actions: mark.actions + lap * session.actions.length,
    lines: mark.lines + lap * session.log.length,
  });
  return {
    ...session,
    actions: laps.flatMap(() => session.actions),
    log: laps.flatMap((lap) => session.log.map((line) => ({ ...line, text: `${line.text}${' '.repeat(lap)}` }))),
    checkpoints: laps.flatMap((lap) => session.checkpoints.map((checkpoint) => later(checkpoint, lap))),
    floor: later(session.floor, times - 1),
  };
}

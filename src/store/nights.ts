import { NIGHTS } from '../campaign/nights/all-nights';
import { canBring, type Night, nightGame, type Try } from '../campaign/nights/night';
import { checkSetup, type GameState } from '../engine/app';
import { withChores } from './automatic';
import { openSession } from './game';
import { readFields } from './links/fields';
import { addSlot } from './saves';
import { MAX_NAME } from './saves/title';
import { type Endings, sessionFrom } from './session';
import { useSettings } from './settings';

export const nightById = (id?: string | null) => NIGHTS.find((night) => night.id === id);

/** The Night of the campaign that a game is a try at. */
export const nightOf = ({ world }: GameState) => nightById(world.mission?.id);

export const nightName = (night: Night) => `Night ${NIGHTS.indexOf(night) + 1}: ${night.title}`;

/** Puts a new saved game on the table. The caller then shows the table. */
export function startSaved(state: GameState, name: string, names: string[], endings?: Endings) {
  const fresh = { ...sessionFrom(state, names), ...(endings && { endings }) };
  const { session } = withChores({ session: fresh, frames: [] }, { groups: useSettings.getState().asks });
  addSlot({ name: name.slice(0, MAX_NAME), played: Date.now(), session });
  openSession(session, { saved: true });
}

export const startNight = (night: Night, dealt: Try, names: string[] = []) =>
  startSaved(nightGame(night, dealt), nightName(night), names);

/** One try, as the end of an address. The Night comes last, so that a link cut anywhere is noticed. */
export const nightLink = ({ id }: Night, { seed, players = 1, brought }: Try) =>
  `seed=${seed}&players=${players}${brought ? `&rumor=${brought}` : ''}&night=${id}`;

export function readNightLink(link: string): { ok: true; night: Night; dealt: Try } | { ok: false; problem: string } {
  const fields = readFields(link, { needed: ['night', 'seed'], optional: ['players', 'rumor'] });
  if (!fields.ok) return fields;
  const { values } = fields;
  const night = nightById(values.night);
  if (!night) return { ok: false, problem: 'It names no Night of this version, so it may have been cut short.' };
  const numbers = [values.seed ?? '', values.players ?? '1'];
  if (!numbers.every((text) => /^\d+$/.test(text)))
    return { ok: false, problem: 'Its seed and its players must be whole numbers.' };
  const [seed = 0, players = 1] = numbers.map(Number);
  const refusal = checkSetup({ ...night.setup, seed, players });
  if (refusal) return { ok: false, problem: refusal.message };
  const brought = values.rumor;
  if (brought && !canBring(night, brought))
    return { ok: false, problem: `Its rumor cannot be brought into ${night.title}.` };
  return { ok: true, night, dealt: { seed, players, ...(brought && { brought }) } };
}

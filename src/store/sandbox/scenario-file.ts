import { nightSchema } from '../../campaign/nights/night';
import {
  type GameState,
  type Mission,
  parseScenario,
  type Scenario,
  sayProblem,
  scenarioOf,
  summarize,
} from '../../engine/app';
import { BadFile, isBackup, parseJson, textOf } from '../saves/json-file';
import { FORMAT as SAVE_FORMAT } from '../saves/write';
import type { Session } from '../session';
import { chosenDice, type Draft, gameOf, MAX_PILE } from './draft';

export const MAX_TITLE = 80;
const MAX_SCENARIOS = 500;

export type Reading = { draft: Draft; notes: string[] } | { problem: string };

export function draftOf(title: string, state: GameState): Reading {
  const { leftOut, setup, position, mission, dice } = scenarioOf(state);
  const notes = mission ? [...leftOut, 'Its goals are left out.'] : leftOut;
  return checked({ title, setup, position, dice: chosenDice(dice) }, notes);
}

function checked(draft: Draft, notes: string[]): Reading {
  const { events = [], stories = [] } = draft.position;
  if (Math.max(events.length, stories.length, draft.dice.length) > MAX_PILE)
    return { problem: `The sandbox takes at most ${MAX_PILE} dice, and as many cards in a deck.` };
  const game = gameOf(draft);
  return 'problem' in game ? game : { draft: { ...draft, title: draft.title.slice(0, MAX_TITLE) }, notes };
}

/** A mission's id would win a built-in Night's stars, and its past would be a head start. */
export const ownMission = ({ id, past, ...mission }: Mission): Mission => mission;

/** The position that a scenario starts from. */
export function readScenario(given: unknown): Reading {
  const parsed = parseScenario(given);
  if (!parsed.ok) return parsed;
  const { title, setup, position, mission, dice = [], script = [] } = parsed.scenario;
  const notes = script.length > 0 ? ['Its script is not played: the moves are yours to make.'] : [];
  const words = parsed.scenario.night === undefined ? undefined : nightSchema.safeParse(given);
  if (words?.error) return { problem: `${sayProblem(words.error, 'The Night')}.` };
  if (words && !(mission && position?.deck)) return { problem: 'A Night needs a mission, and a position with a deck.' };
  const goals = mission && { mission: ownMission(mission) };
  if (position) return checked({ title, ...words?.data, setup, ...goals, position, dice }, notes);
  const game = gameOf({ setup, mission });
  if ('problem' in game) return game;
  const { leftOut, ...opening } = scenarioOf(game.state);
  return checked({ ...opening, title, dice }, [...notes, ...leftOut]);
}

export const fieldOf = (given: unknown, key: string): unknown =>
  Object.entries(given ?? {}).find(([name]) => name === key)?.[1];

/** The scenarios of a file, still unchecked, each with a title to pick it by. */
export async function readScenarioFile(
  file: Blob,
): Promise<{ scenarios: { title: string; given: unknown }[] } | { problem: string }> {
  try {
    if (await isBackup(file))
      return { problem: 'It is a backup. Import it under Saved games, which adds its positions to the sandbox.' };
    const list: unknown[] = [parseJson(await textOf(file))].flat();
    if (list.length === 0) return { problem: 'It holds no scenario.' };
    if (list.length > MAX_SCENARIOS) return { problem: `It holds more than ${MAX_SCENARIOS} scenarios.` };
    if (fieldOf(list[0], 'format') === SAVE_FORMAT)
      return {
        problem: 'It is a saved game. Import it under Saved games, then open it in the sandbox from its menu.',
      };
    const titled = (given: unknown) => {
      const title = fieldOf(given, 'title');
      return { title: typeof title === 'string' ? title.slice(0, MAX_TITLE) : 'Untitled', given };
    };
    return { scenarios: list.map(titled) };
  } catch (error) {
    if (error instanceof BadFile) return { problem: error.message };
    throw error;
  }
}

const fileText = (scenario: Scenario) => `${JSON.stringify(scenario, null, 2)}\n`;

export const writePosition = ({ dice, aside, ...draft }: Draft) =>
  fileText({ format: 1, ...draft, ...(dice.length > 0 && { dice }) });

/** The position with the moves made from it, as a script that the scenario command replays. `draft` has every die. */
export function writePlay({ dice, aside, ...draft }: Draft, { actions, state }: Session): string {
  const { round, phase, supplies, ammo, infection, outcome } = summarize(state);
  const places = state.world.units.map(({ id, at }) => [`units.${id}.at`, at]);
  return fileText({
    format: 1,
    ...draft,
    dice: dice.slice(0, dice.length - state.world.dice.length),
    script: [
      ...actions.map((action) => ({ do: action, stop: true })),
      { expect: { round, phase, supplies, ammo, infection, outcome, ...Object.fromEntries(places) } },
    ],
  });
}

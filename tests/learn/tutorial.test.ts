import { expect, test } from 'vitest';
import { NIGHTS } from '../../src/campaign/nights/all-nights';
import { nightGame } from '../../src/campaign/nights/night';
import { legalActions } from '../../src/engine/app';
import { LESSONS } from '../../src/learn/lessons/all-lessons';
import { PUZZLES } from '../../src/learn/puzzles/all-puzzles';
import { pagesFor } from '../../src/learn/rulebook/pages';
import { TUTORIALS } from '../../src/learn/tutorial/all-tutorials';
import { didIn, promptDue } from '../../src/learn/tutorial/prompt';
import { playAction, sessionFrom } from '../../src/store/session';

/** Does as each prompt asks, and otherwise ends the phase. Gives the prompts in the order shown. */
function follow(id, seed) {
  let session = sessionFrom(
    nightGame(
      NIGHTS.find((night) => night.id === id),
      { seed },
    ),
  );
  const [shown, read] = [new Map(), []];
  while (!session.state.world.ending && session.state.world.round < 5) {
    const { prompt, say, task } = promptDue(TUTORIALS[id], session, read) ?? {};
    if (prompt) shown.set(prompt.id, say);
    if (prompt && !task) read.push(prompt.id);
    const legal = legalActions(session.state);
    const asked = (action) =>
      (action.train ?? action.unit) === task.piece &&
      (task.place
        ? action.to === task.place && !action.passengers?.length
        : /^(turn-train|board-train|reveal-rumor)$/.test(action.type));
    const boardsFirst = legal.toSorted((a, b) => Number(b.type === 'board-train') - Number(a.type === 'board-train'));
    const action = task?.piece
      ? boardsFirst.find(asked)
      : (legal.find(({ type }) => type === 'end-phase') ??
        legal.find(({ type }) => type === 'choose' || type === 'move'));
    expect(action, `${prompt?.id} asks for something legal`).toBeDefined();
    session = playAction(session, action).session;
  }
  return { shown: [...shown.keys()], said: shown, session };
}

test.each(Object.keys(TUTORIALS))('whoever follows the tutorial of %s meets each prompt, in order', (id) => {
  const all = TUTORIALS[id].prompts.map((prompt) => prompt.id);
  for (const seed of [1, 2, 3]) expect(follow(id, seed).shown).toEqual(all);
});

test('the first round of Night 1 has a fight, which brings Infection onto the table', () => {
  const { veiled } = TUTORIALS['milk-run'];
  const did = didIn(follow('milk-run', 1).session.log.filter(({ round }) => round === 1));
  expect(veiled({ round: 1, did: didIn([]) })).toContain('infection');
  expect(veiled({ round: 1, did })).not.toContain('infection');
  expect(veiled({ round: 2, did: didIn([]) })).toEqual([]);
});

test('Night 1 leads a train home and out to a Station again', () => {
  for (const seed of [1, 2, 3]) {
    const rules = follow('milk-run', seed).session.log.map(({ rule }) => rule);
    expect(rules).toContain('train.center');
    expect(rules.slice(rules.indexOf('train.center'))).toContain('train.station');
  }
});

test('Night 3 names what was found, and says where it goes', () => {
  const finds = [1, 2, 3, 4, 5, 6].map((seed) => follow('whispers', seed).said.get('first-find'));
  for (const find of finds)
    expect(find).toMatch(/^\*Police Gun Cabinet.*hand\*|(suit|Crystal|Amulet|Siren)\.\*.*item\*/);
  expect(new Set(finds).size).toBeGreaterThan(1);
});

test('every "Why?" of a prompt, a lesson or a puzzle has a page to open', () => {
  const prompts = Object.values(TUTORIALS).flatMap((tutorial) => tutorial.prompts);
  const rules = [...prompts, ...PUZZLES, ...LESSONS.flatMap(({ steps }) => steps.map(({ coach }) => coach))];
  expect(rules.filter(({ rule }) => rule && pagesFor(rule).length === 0)).toEqual([]);
});

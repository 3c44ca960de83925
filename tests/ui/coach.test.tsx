// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { cleanup, fireEvent, render, screen, act as within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runScenario, scenarioGame } from '../../src/engine/app';
import { goalGame } from '../../src/learn/goal';
import { LESSONS } from '../../src/learn/lessons/all-lessons';
import { wrongTry } from '../../src/learn/lessons/wrong-try';
import { PUZZLES } from '../../src/learn/puzzles/all-puzzles';
import { act, useGame } from '../../src/store/game';
import { nightById } from '../../src/store/modes/night';
import { selectPiece, tapPlace } from '../../src/store/orders';
import { readProgress, useProgress } from '../../src/store/progress';
import { readSettings, useSettings } from '../../src/store/settings';
import LessonsScreen from '../../src/ui/modes/learn/LessonsScreen';
import { PuzzleTable } from '../../src/ui/modes/learn/PuzzleTable';
import { idleAction } from '../learn/goals';

vi.mock('../../src/ui/table/Stage', () => ({ Stage: () => null }));
vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {}, removeEventListener() {} }));

const stations = LESSONS.find(({ id }) => id === 'stations');
const learn = (progress) => useProgress.setState(readProgress(progress));
const play = (...actions) => actions.map((action) => within(() => void act(action)));
const verdicts = () => [...document.querySelectorAll('.needs li')].map((need) => need.dataset.verdict);
const heading = () => document.querySelector('.coach h2').textContent;

function openTask() {
  learn({ lessonSteps: { stations: stations.steps.length } });
  render(<LessonsScreen rest="stations" />);
}

beforeEach(() => {
  useSettings.setState(readSettings({ speed: 'instant', muted: true }));
  learn({});
  history.replaceState(null, '');
});
afterEach(cleanup);

test('a failed task marks the need that was missed, and its dock takes no orders', () => {
  openTask();
  play({ type: 'move-train', train: 'express-bv', to: 'mountain-4' }, { type: 'end-phase' });
  expect(heading()).toBe('Not this time');
  expect(verdicts()).toEqual(['met', 'missed']);
  expect(useGame.getState().view.ending.cause).not.toContain('Ammo');
  within(() => selectPiece('wh-cargo'));
  expect(document.querySelector('.dock').textContent).toBe('This try is over. Tap Try again.');
  fireEvent.click(screen.getByText('Try again'));
  expect(verdicts()).toEqual(['open', 'met']);
});

test.each(PUZZLES)('passing in $title leaves a need marked as missed', (puzzle) => {
  render(<PuzzleTable puzzle={puzzle} />);
  for (let turn = 0; turn < 50 && heading() !== 'Not this time'; turn++) {
    play(idleAction(useGame.getState().session.state));
  }
  expect(verdicts()).toContain('missed');
});

test('a finished lesson offers its Night, and every lesson names one or a game', () => {
  openTask();
  play(...runScenario(stations.task.scene).actions);
  expect(screen.getByText(/Play Night 1: Milk Run/).getAttribute('href')).toBe('#/nights/milk-run');
  expect(LESSONS.filter(({ night, game }) => !game && !nightById(night))).toEqual([]);
});

test.each([0, 1, 2])('first step %i ends with a way into a real game of its level', (level) => {
  const { id, steps, task } = LESSONS[level];
  learn({ lessonSteps: { [id]: steps.length } });
  render(<LessonsScreen rest={id} />);
  play(...runScenario(task.scene).actions);
  fireEvent.click(screen.getByText(/^A real game/));
  const { session, saved } = useGame.getState();
  expect([session.setup.level, session.origin.mode, saved, location.hash]).toEqual([level, 'full', true, '#/game']);
});

test('a finished lesson starts over, and is never listed as under way', () => {
  learn({ lessonsDone: ['stations'], lessonSteps: { stations: 3, turning: 1 } });
  render(<LessonsScreen rest="stations" />);
  expect(heading()).toBe('Two trains');
  fireEvent.click(screen.getByText('Next'));
  cleanup();
  render(<LessonsScreen rest="" />);
  expect(screen.getAllByText(/Go on from/).map((note) => note.closest('a').hash)).toEqual(['#/lessons/turning']);
});

test('a lesson that is taken again keeps its step through a reload', () => {
  learn({ lessonsDone: ['stations'] });
  render(<LessonsScreen rest="stations" />);
  fireEvent.click(screen.getByText('Next'));
  cleanup();
  render(<LessonsScreen rest="stations" />);
  expect(heading()).toBe('Any distance');
});

test('a reload shows a finished task as finished', () => {
  openTask();
  play(...runScenario(stations.task.scene).actions);
  cleanup();
  render(<LessonsScreen rest="stations" />);
  expect([heading(), useGame.getState().view.ammo]).toEqual(['Lesson complete', 2]);
});

test('a step that asks for a refused move waits for that very move', () => {
  learn({ lessonSteps: { stations: 3 } });
  render(<LessonsScreen rest="stations" />);
  within(() => selectPiece('express-bv'));
  within(() => tapPlace('forest-1'));
  expect(heading()).toBe('Each has its line');
  within(() => tapPlace('highway-3'));
  expect(heading()).toBe('Medicine by rail');
});

test('a wrong try tells units of one name apart', () => {
  const step = LESSONS.find(({ id }) => id === 'where-rumors-land').steps[1];
  expect(wrongTry(step, { type: 'move', unit: 'r2', to: 'center' }, scenarioGame(step.scene))).toBe(
    'That order goes to the Refugees at Suburbia, and this step is about those at Mall District.',
  );
});

test('the Outbreak dice of Level I show 7, however many dice were rolled before', () => {
  const { scene, goal } = LESSONS.find(({ id }) => id === 'level-1').task;
  const { dice } = goalGame(scene, goal).world;
  expect([0, 1, 2, 3].map((rolled) => dice[rolled] + dice[rolled + 1])).toEqual([7, 7, 7, 7]);
});

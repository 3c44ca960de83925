import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NIGHTS } from '../../src/campaign/nights/all-nights';
import { nightGame } from '../../src/campaign/nights/night';
import { applyAction, RUMORS, viewOf } from '../../src/engine/app';

describe.each(NIGHTS)('$title', (night) => {
  test('is short, has two side goals, and hides more faces than it has tokens', () => {
    const { faceDown = [], rumorPool = [...RUMORS.keys()] } = night.position;
    const { rounds } = viewOf(nightGame(night, { seed: 1 })).timeLeft;
    expect(rounds).toBeGreaterThanOrEqual(5);
    expect(rounds).toBeLessThanOrEqual(10);
    expect(night.mission.sideGoals).toHaveLength(2);
    expect(rumorPool.length).toBeGreaterThan(faceDown.length);
    expect([3, 4]).toContain(night.briefing.match(/(?<!Dr|St)\.( |$)/g).length);
  });

  // After a change to a Night, `npm run record:nights -- ID` finds a new game.
  test('can be won with three stars', () => {
    const { seed, actions } = JSON.parse(readFileSync(`tests/campaign/three-stars/${night.id}.json`, 'utf8'));
    const end = actions.reduce((state, action) => applyAction(state, action).state, nightGame(night, { seed }));
    const { ending, goals } = viewOf(end);
    expect(ending.outcome).toBe('won');
    expect(goals.filter(({ stake }) => stake === 'side').map(({ status }) => status)).toEqual(['met', 'met']);
  });
});

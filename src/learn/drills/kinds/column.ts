import { list, must, PRINTED_TABLES, placeName } from '../../../engine/app';
import { anyTrack, beforeZeds, between, civilians, layOut, oneOf, spaceOf, trainOn, zed } from '../dealing';
import type { Drill } from '../drill';
import { END_PHASE, fightIn, playOut } from '../judging';

const COLUMNS = must(PRINTED_TABLES.fight[0], 'the headings').slice(1);

export const column: Drill = {
  id: 'column',
  title: 'A train in a fight',
  module: 'trains',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const train = trainOn(track);
    const attack = trap && oneOf(chance, [true, false, false]);
    const barricade = trap && !attack;
    const number = between(chance, 0, 5);
    const [at, next] = [spaceOf(track, number), spaceOf(track, number + 1)];
    const state = layOut(chance, {
      ...(!attack && beforeZeds(track)),
      units: { [train]: { at: attack ? next : at }, civilians: civilians(chance, at), mob: zed(chance, next) },
      markers: barricade ? { [at]: ['barricade'] } : {},
    });
    const played = playOut(state, [attack ? { type: 'move', unit: 'civilians', to: next } : END_PHASE]);
    const { combat } = must(fightIn(played), 'a fight');
    const clash = attack ? 'The Civilians attack the Zeds' : 'The Zeds attack the Civilians';
    return {
      state,
      at,
      endsAt: combat.space,
      given: `${clash} at ${placeName(combat.space)}${barricade ? ', behind a Barricade' : ''}. Strength ${combat.strength} against the Zeds’ ${combat.foeStrength} starts on “${COLUMNS[combat.startColumn]}”. Terrain shifts: named space 1, Town space 2, Barricade 2.`,
      ask: 'Which column is the fight rolled on?',
      options: COLUMNS.map((label, index) => ({ id: String(index), label })),
      right: [String(combat.column)],
      actions: played.actions,
      rule: 'train.cover',
      why: `A train gives defenders 1 shift on top of their best other Terrain shift, and attackers none. Here: ${list(combat.shifts.map(({ name, by }) => `${name} ${by}`)) || 'no shift'}.`,
    };
  },
};

import { must, placeName } from '../../../engine/app';
import { anyTrack, between, layOut, oneOf, spaceOf, standing, zed } from '../dealing';
import type { Drill } from '../drill';
import { fightIn, numbered, playOut, titleOf } from '../judging';

const UNARMED = ['farmingdale-furies', 'riot-police'];
const STRENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const codeBlack: Drill = {
  id: 'code-black',
  title: 'Code Black',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const number = between(chance, 0, 4);
    const at = spaceOf(track, number);
    const armed = oneOf(chance, ['mr-johnson', 'mayor-hernandez', 'salvation-troops']);
    const mate = trap ? oneOf(chance, [...UNARMED, 'refugees']) : armed;
    const state = layOut(chance, {
      units: {
        ...standing(chance, ['civilians', mate], at),
        'sheriff-hunt': { at: spaceOf(track, number - 1) },
        mob: zed(chance, spaceOf(track, number + 1)),
      },
      rumors: { 'code-black': 'hand' },
    });
    const played = playOut(state, [
      { type: 'use-rumor', rumor: 'code-black' },
      { type: 'shoot', unit: 'civilians', target: 'mob', combine: true },
    ]);
    const card = UNARMED.includes(mate) ? ` The ${titleOf(mate)} have no Gunfire attack.` : '';
    return {
      state,
      at,
      given: `Code Black is played, and the Civilians at ${placeName(at)} use it to shoot.${card}`,
      ask: 'With what Strength do they shoot?',
      options: numbered(STRENGTHS),
      right: [String(must(fightIn(played), 'a shot').combat.strength)],
      actions: played.actions,
      rule: 'code-black',
      why: 'The shooter adds the Strength of the units on its own space, but only of those that could shoot themselves.',
    };
  },
};

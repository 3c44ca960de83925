import { placeName } from '../../../engine/app';
import { anyTrack, between, layOut, oneOf, spaceOf, standing, zed } from '../dealing';
import type { Drill } from '../drill';
import { playOut, unitOption } from '../judging';

export const redTelephone: Drill = {
  id: 'red-telephone',
  title: 'The Red Telephone',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const number = between(chance, 2, 5);
    const [inner, at, outer] = [spaceOf(track, number - 1), spaceOf(track, number), spaceOf(track, number + 1)];
    const second = trap ? inner : oneOf(chance, [outer, false]);
    // Nobody Tenacious: that it does not help is our ruling.
    const friend = oneOf(chance, ['civilians', 'mayor-hernandez', 'salvation-troops']);
    const units = {
      ...standing(chance, [friend], inner),
      ...(oneOf(chance, [true, false]) && { 'zed-0': zed(chance, at) }),
      'zed-1': zed(chance, at),
      'zed-2': zed(chance, outer),
    };
    const state = layOut(chance, { units, rumors: { 'red-telephone': 'hand' } });
    const { events, actions } = playOut(
      state,
      [{ type: 'use-rumor', rumor: 'red-telephone' }],
      second ? [at, second] : [at],
    );
    const ids = Object.keys(units);
    return {
      state,
      at,
      given: `The Red Telephone strikes ${placeName(at)}${second ? `, and ${placeName(second)} as well` : ' alone'}.`,
      ask: 'Who is killed, before any saving roll?',
      options: ids.map((id) => ({ ...unitOption(state, id), supposes: { unit: id, at: 'gone' } })),
      several: true,
      right: ids.filter((id) => events.some((event) => event.type === 'killed' && event.units.includes(id))),
      actions,
      rule: 'red-telephone',
      why: 'The napalm kills all on the spaces that it strikes, your own units too. Each gets Chaos, and the first No Entry.',
    };
  },
};

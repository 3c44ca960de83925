import { must, placeName, SPACES, shuffled } from '../../../engine/app';
import { beforeZeds, between, layOut, oneOf, spaceOf, zed } from '../dealing';
import type { Drill } from '../drill';
import { END_PHASE, playOut, unitIn, unitOption } from '../judging';

const SITES = [...SPACES.values()].filter(
  ({ kind, track, number }) => kind === 'plain' && track !== 'tunnel' && number !== 6,
);

export const cemetery: Drill = {
  id: 'cemetery',
  title: 'Ancient Cemetery',
  module: 'rumors',
  pose(chance, trap) {
    const site = oneOf(chance, SITES);
    const [track, number] = [must(site.track, 'a track'), must(site.number, 'a number')];
    const on = between(chance, trap ? 0 : 1, 2);
    const gaps = [...Array.from({ length: on }, () => 0), ...(trap ? [1, 2] : [2])];
    const zeds = gaps.map((gap, index) => [`zed-${index}`, zed(chance, spaceOf(track, number + gap))] as const);
    const state = layOut(chance, {
      ...beforeZeds(track),
      units: Object.fromEntries(zeds),
      rumors: { 'ancient-cemetery': `placed:${site.id}` },
    });
    const played = playOut(state, [END_PHASE]);
    const ids = zeds.map(([id]) => id);
    return {
      state,
      at: site.id,
      given: `The Ancient Cemetery is at ${placeName(site.id)}. The Zeds on its track move 1 space.`,
      ask: 'Which Zeds take Hits?',
      options: shuffled(chance, ids).map((id) => unitOption(state, id)),
      several: true,
      right: ids.filter((id) => unitIn(played.state, id).hits > 0),
      actions: played.actions,
      rule: 'ancient-cemetery',
      why: 'Each Zed that leaves the Ancient Cemetery takes 2 Hits. Entering it does no harm.',
    };
  },
};

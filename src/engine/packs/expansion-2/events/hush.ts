import { refuse } from '../../../kernel/refusal';
import { hasChaos } from '../../../rules/board/markers';
import type { EventCard } from '../../../rules/definitions';
import { isPlayerUnit } from '../../../rules/roles';
import { hasFoes } from '../../../rules/units';

const id = 'hush';

export const hushEvent: EventCard = {
  id,
  title: 'Hush',
  act: 2,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 1, outbreak: false, eat: 'die', zeds: ['start-spaces'], actions: 3 },
  summary: 'Only Zeds on Start spaces move. You may not shoot or attack.',
  text: 'Only the Zeds on Start spaces move, 1 space each, and an empty track gets no new Zed. In the Action Phase you may make no Gunfire or Hand-to-hand attack, and no Player unit may end a move on a space with Zeds, Chaos or Looters. A unit that is attacked still defends, and effects that are no attack still work.',
  ruling: 'Carter may not Ram. It binds trains, and not Refugees.',
  phase: 'action',
  hooks: {
    holdsFire: () => refuse(id, 'Nobody may shoot in this phase: the town is keeping quiet.'),
    offLimits: (game, { unit, place }) =>
      isPlayerUnit(unit) &&
      (hasFoes(game, place) || hasChaos(game, place)) &&
      refuse(id, 'The town is keeping quiet. Nobody may move onto Zeds, Chaos or Looters in this phase.'),
  },
};

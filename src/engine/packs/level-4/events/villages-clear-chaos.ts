import { isVillage } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { raiseInfection } from '../../../rules/resources';
import { clearChaos } from '../../level-1/effects/rewards';

const id = 'villages-clear-chaos';

export const villagesClearChaosEvent: EventCard = {
  id,
  title: 'Villages Clear Chaos',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 2, zeds: ['tunnel', 'tunnel', 'mountain'], actions: 3 },
  summary: 'Clear Chaos from Villages, for 1 Infection each.',
  text: 'As the Action Phase ends, remove as many Chaos markers from Villages as you like, with or without a unit there. Each raises Infection by 1.',
  phase: 'action',
  *atEnd(game) {
    while (yield* clearChaos(game, { rule: id, pass: 'No more' }, isVillage)) yield* raiseInfection(game, 1, id);
  },
};

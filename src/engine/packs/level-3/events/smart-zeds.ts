import type { EventCard } from '../../../rules/definitions';
import { upgradeZed } from '../../level-1/effects/zeds';

const id = 'smart-zeds';

export const smartZedsEvent: EventCard = {
  id,
  title: 'Smart Zeds',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['suburbs', 'suburbs'], actions: 3 },
  summary: 'A new Zed comes. The strongest turns Smart: it attacks with better odds.',
  text: 'As the Action Phase ends, a new Zed comes to the suburbs Start space. Then the ordinary Zed with the highest Strength on the map (you break ties) is Smart until it is killed: when it or its mob attacks, the Zeds have 1 shift.',
  ruling: 'One reading gives the shift in defence too. Here it is for attacks only.',
  phase: 'action',
  atEnd: upgradeZed(id, 'suburbs', 'smart'),
};

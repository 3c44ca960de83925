import type { EventCard } from '../../../rules/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'darkness';

export const darknessEvent: EventCard = {
  id,
  title: 'Darkness',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['highway', 'forest'], actions: 4 },
  summary: 'Each highway Zed adds 1 Infection, and a new Zed comes. Terrain helps no defender.',
  text: 'As the Zeds Phase starts, Infection rises by 1 for each Zed of any kind on the highway track, its Start space included, and then a new Zed comes to that Start space. No defender on any track has a Terrain shift in this phase.',
  ruling:
    'The source gives this card the very effect of Highway Night Attack, perhaps by mistake. It is played that way.',
  ...nightAttack(id, 'highway'),
};

import type { EventCard } from '../../core/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'suburbs-night-attack';

export const suburbsNightAttackEvent: EventCard = {
  id,
  title: 'Suburbs Night Attack',
  level: 1,
  act: 2,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 1,
  zeds: ['suburbs'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Infection for each suburbs Zed, a new one, and no Terrain.',
  text: 'As the Zeds Phase starts, Infection rises by 1 for each Zed of any kind on the suburbs track, its Start space included, and then a new Zed comes to that Start space. No defender on any track has a Terrain shift in this phase.',
  ...nightAttack(id, 'suburbs'),
};

import type { EventCard } from '../../core/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'mountain-night-attack';

export const mountainNightAttackEvent: EventCard = {
  id,
  title: 'Mountain Night Attack',
  level: 1,
  act: 2,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 'die',
  zeds: ['mountain'],
  actions: 1,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Infection for each mountain Zed, a new one, and no Terrain.',
  text: 'As the Zeds Phase starts, Infection rises by 1 for each Zed of any kind on the mountain track, its Start space included, and then a new Zed comes to that Start space. No defender on any track has a Terrain shift in this phase.',
  ...nightAttack(id, 'mountain'),
};

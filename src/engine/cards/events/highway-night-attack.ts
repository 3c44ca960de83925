import type { EventCard } from '../../core/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'highway-night-attack';

export const highwayNightAttackEvent: EventCard = {
  id,
  title: 'Highway Night Attack',
  level: 1,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['highway', 'highway'],
  actions: 1,
  summary: 'Infection for each highway Zed, a new one, and no Terrain.',
  text: 'As the Zeds Phase starts, Infection rises by 1 for each Zed of any kind on the highway track, its Start space included, and then a new Zed comes to that Start space. No defender on any track has a Terrain shift in this phase.',
  ...nightAttack(id, 'highway'),
};

import type { EventCard } from '../../core/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'forest-night-attack';

export const forestNightAttackEvent: EventCard = {
  id,
  title: 'Forest Night Attack',
  level: 1,
  act: 2,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['forest'],
  actions: 2,
  summary: 'Infection for each forest Zed, a new one, and no Terrain.',
  text: 'As the Zeds Phase starts, Infection rises by 1 for each Zed of any kind on the forest track, its Start space included, and then a new Zed comes to that Start space. No defender on any track has a Terrain shift in this phase.',
  ...nightAttack(id, 'forest'),
};

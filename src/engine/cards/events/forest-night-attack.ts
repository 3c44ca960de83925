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
  text: 'Raise Infection by 1 for each Zed on the forest track, counting Super-Zeds, Spreaders and those on its Start space. Then put 1 new Zed on the forest Start space. For this whole Zeds Phase no defender on any track gets a Terrain shift.',
  ...nightAttack(id, 'forest'),
};

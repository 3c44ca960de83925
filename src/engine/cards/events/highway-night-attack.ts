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
  text: 'Raise Infection by 1 for each Zed on the highway track, counting Super-Zeds, Spreaders and those on its Start space. Then put 1 new Zed on the highway Start space. For this whole Zeds Phase no defender on any track gets a Terrain shift.',
  ...nightAttack(id, 'highway'),
};

import type { EventCard } from '../../core/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'darkness';

export const darknessEvent: EventCard = {
  id,
  title: 'Darkness',
  level: 1,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'forest'],
  actions: 4,
  summary: 'Infection for each highway Zed, a new one, and no Terrain.',
  text: 'Raise Infection by 1 for each Zed on the highway track, counting Super-Zeds, Spreaders and those on its Start space. Then put 1 new Zed on the highway Start space. For this whole Zeds Phase no defender on any track gets a Terrain shift.',
  ruling:
    'The effect is the same as that of Highway Night Attack, although the two cards differ in everything else, so it may be misrecorded. Chosen: the same effect.',
  ...nightAttack(id, 'highway'),
};

import { isTown, isUnderground } from '../../board/geography';
import { SPACES } from '../../board/map';
import type { UnitKind } from '../../core/definitions';
import { isFighter, isOrdinaryCivilians, isRefugees } from '../../core/roles';
import { inPlay } from '../../core/units';
import { givesAction } from '../shared-abilities';

export const wzedFarmingdale: UnitKind = {
  id: 'wzed-farmingdale',
  title: 'WZED Farmingdale',
  shortName: 'WZED',
  icon: 'radio-tower',
  role: 'heroic',
  level: 3,
  strength: [1, 1],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'The radio station: it reaches everyone above ground.',
  ruling:
    'Early Warning could mean only this unit (chosen: any defender). Live Speech is missing from the card summaries (chosen: included).',
  abilities: [
    {
      id: 'emergency-broadcast',
      title: 'Emergency Broadcast',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost: give 1 free Action, for this phase, to 1 ordinary Civilians or Refugees unit on any surface space.',
      ...givesAction(
        (game) =>
          inPlay(
            game,
            (unit) => (isOrdinaryCivilians(unit) || isRefugees(unit)) && SPACES.has(unit.at) && !isUnderground(unit.at),
          ),
        'No ordinary Civilians or Refugees are above ground.',
      ),
    },
    {
      id: 'early-warning',
      title: 'Early Warning',
      kind: 'passive',
      text: 'While they are in play, any Player unit defending on a Town space or in Town Center rolls 3 dice for Hand-to-hand and keeps the best 2.',
      hooks: {
        extraDice: (_, { unit, fight }) =>
          fight !== undefined && !fight.attacking && isTown(fight.space) && isFighter(unit) && 1,
      },
    },
    {
      id: 'live-speech',
      title: 'Live Speech',
      kind: 'passive',
      text: "While they are in play, Mayor Hernandez's Rousing Speech reaches Player units on every surface space.",
      hooks: { onAir: () => true },
    },
  ],
};

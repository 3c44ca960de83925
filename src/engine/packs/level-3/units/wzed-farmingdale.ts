import { isTown, isUnderground } from '../../../rules/board/geography';
import { SPACES } from '../../../rules/board/map';
import type { UnitKind } from '../../../rules/definitions';
import { isFighter, isOrdinaryCivilians, isRefugees } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';
import { givesAction } from '../../level-1/effects/shared-abilities';

export const wzedFarmingdale: UnitKind = {
  id: 'wzed-farmingdale',
  title: 'WZED Farmingdale',
  singular: true,
  shortName: 'WZED',
  icon: 'radio-tower',
  role: 'heroic',
  strength: [1, 1],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'The radio station: a free Action for Civilians, and a stronger defence in town.',
  ruling: 'Early Warning helps any defender. Not every source lists Live Speech; this game includes it.',
  abilities: [
    {
      id: 'emergency-broadcast',
      title: 'Emergency Broadcast',
      kind: 'character-action',
      text: 'Free, once a round: ordinary Civilians or Refugees on any above-ground space gain 1 Action of their own for this Action Phase.',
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
      text: 'Every fighter that defends a Town space or Town Center rolls 3 dice, and the best 2 count.',
      hooks: {
        extraDice: (_, { unit, fight }) =>
          fight !== undefined && !fight.attacking && isTown(fight.space) && isFighter(unit) && 1,
      },
    },
    {
      id: 'live-speech',
      title: 'Live Speech',
      kind: 'passive',
      text: "The Mayor's Rousing Speech is heard by every Player unit above ground.",
      hooks: { onAir: () => true },
    },
  ],
};

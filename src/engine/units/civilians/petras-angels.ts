import { trackOf } from '../../board/geography';
import type { UnitKind } from '../../core/definitions';
import { isFighter } from '../../core/roles';
import { fightersAt } from '../../core/units';
import { refuse } from '../../core/words';
import { bringsStock, shotCosts } from '../shared-abilities';

const id = 'petras-angels';

export const petrasAngels: UnitKind = {
  id,
  title: "Petra's Angels",
  shortName: 'Angels',
  icon: 'full-motorcycle-helmet',
  role: 'special',
  level: 3,
  strength: [4, 3],
  hits: [2, 2],
  move: 4,
  traits: ['special-civilian', 'vehicle', 'surface-only'],
  summary: 'Bikers with fuel bombs, who keep to themselves.',
  ruling:
    'They ride motorcycles, but the card is not known to call them a vehicle. Chosen: they count as one, so they cannot board a freight train.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'They enter by Event card in Town Center. Lose 1 Supply, if you have one.',
      ...bringsStock({ supplies: -1 }),
    },
    {
      id: 'fuel-bombs',
      title: 'Fuel Bombs',
      kind: 'passive',
      text: 'Each of their Gunfire attacks uses 1 Supply instead of Ammo.',
      ...shotCosts({ supplies: 1 }),
    },
    {
      id: 'loners',
      title: 'Loners',
      kind: 'passive',
      text: 'Outside Town Center they may not share a space with a Hero or Civilians unit; they may share with Refugees and trains. When they retreat, they continue toward Town Center to the first space free of Heroes and Civilians. Other Player units that retreat pass through their space without stopping.',
      hooks: {
        unwelcome(game, { unit, place }, self) {
          if (!trackOf(place) || !isFighter(unit)) return false;
          const meet = unit === self ? fightersAt(game, place).some((other) => other !== self) : self.at === place;
          return meet && refuse(id, "Outside Town Center, Petra's Angels share a space with no other fighter.");
        },
      },
    },
  ],
};

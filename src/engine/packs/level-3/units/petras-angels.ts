import { refuse } from '../../../kernel/refusal';
import { trackOf } from '../../../rules/board/geography';
import type { UnitKind } from '../../../rules/definitions';
import { isFighter } from '../../../rules/roles';
import { fightersAt } from '../../../rules/units';
import { bringsStock, shotCosts } from '../../level-1/effects/shared-abilities';

const id = 'petras-angels';

export const petrasAngels: UnitKind = {
  id,
  title: "Petra's Angels",
  shortName: 'Angels',
  icon: 'full-motorcycle-helmet',
  role: 'special',
  strength: [4, 3],
  hits: [2, 2],
  move: 4,
  traits: ['special-civilian', 'vehicle', 'surface-only'],
  summary: 'Bikers with fuel bombs, who keep to themselves.',
  ruling: 'Their motorcycles make them a Vehicle, so they cannot board a train.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'An Event card brings them to Town Center, where they take 1 Supply if there is any.',
      ...bringsStock({ supplies: -1 }),
    },
    {
      id: 'fuel-bombs',
      title: 'Fuel Bombs',
      kind: 'passive',
      text: 'Their shots cost 1 Supply and no Ammo.',
      ...shotCosts({ supplies: 1 }),
    },
    {
      id: 'loners',
      title: 'Loners',
      kind: 'passive',
      text: 'They stand with other fighters only in Town Center, though Refugees and trains may join them anywhere. In retreat they pass other fighters by, and other fighters pass them.',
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

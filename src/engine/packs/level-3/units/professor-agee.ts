import type { UnitKind } from '../../../rules/definitions';
import { gainActions, raiseInfection } from '../../../rules/resources';
import { partsOf } from '../../research/progress';

const id = 'professor-agee';

export const professorAgee: UnitKind = {
  id,
  title: 'Professor Agee',
  shortName: 'Agee',
  icon: 'microscope',
  role: 'hero',
  strength: [2, 1],
  hits: [1, 1],
  move: 4,
  traits: ['scientist', 'catacomb-pass'],
  summary: 'She is better at Research, and her Heals cure more Infection.',
  ruling: 'Decontamination works for any unit, and its drop replaces the usual rise.',
  abilities: [
    {
      id: 'disease-expert',
      title: 'Disease Expert',
      kind: 'passive',
      text: 'With her in a Hospital office, each Heal takes 2 off Infection, not 1.',
      hooks: { healBonus: (_, __, self) => self.at === 'office' && 1 },
    },
    {
      id: 'lead-researcher',
      title: 'Lead Researcher',
      kind: 'passive',
      text: 'Her Research rolls get +1, up to 6. With her in the Laboratory, the Super Weapon can have a fourth part.',
      hooks: {
        researchBonus: (_, unit, self) => unit === self && 1,
        extraParts: (_, __, self) => self.at === 'laboratory' && 1,
      },
    },
    {
      id: 'decontamination',
      title: 'Decontamination',
      kind: 'passive',
      text: 'Once you have a Super Weapon part, restoring order lowers Infection by 2 and no longer raises it, whichever unit does it.',
      hooks: { orderInfection: (game) => partsOf(game).length > 0 && -2 },
    },
    {
      id: 'risky-overtime',
      title: 'Risky Overtime',
      kind: 'character-action',
      text: 'Free, once a round: gain 1 Event Action, for 3 more Infection.',
      power: {
        *use(game) {
          yield* raiseInfection(game, 3, id);
          gainActions(game, 1, id);
        },
      },
    },
  ],
};

import type { UnitKind } from '../../core/definitions';
import { gainActions, raiseInfection } from '../../core/resources';
import { partsOf } from '../../research/progress';

const id = 'professor-agee';

export const professorAgee: UnitKind = {
  id,
  title: 'Professor Agee',
  shortName: 'Agee',
  icon: 'microscope',
  role: 'hero',
  level: 3,
  strength: [2, 1],
  hits: [1, 1],
  move: 4,
  traits: ['scientist', 'catacomb-pass'],
  summary: 'The best hope for Research, and against Infection.',
  ruling:
    'Decontamination could mean only order she restores herself, or a drop of 2 on top of the usual rise of 1. Chosen: any unit, and the drop replaces the rise.',
  abilities: [
    {
      id: 'disease-expert',
      title: 'Disease Expert',
      kind: 'passive',
      text: 'While she is in a Hospital office, every Heal lowers Infection by 2 instead of 1.',
      hooks: { healBonus: (_, __, self) => self.at === 'office' && 1 },
    },
    {
      id: 'lead-researcher',
      title: 'Lead Researcher',
      kind: 'passive',
      text: 'Add 1 to her Research rolls in the Laboratory (a result above 6 counts as 6). While she is in the Laboratory you may gain a fourth Super Weapon part.',
      hooks: {
        researchBonus: (_, unit, self) => unit === self && 1,
        extraParts: (_, __, self) => self.at === 'laboratory' && 1,
      },
    },
    {
      id: 'decontamination',
      title: 'Decontamination',
      kind: 'passive',
      text: 'While you have at least 1 Super Weapon part, each time any unit restores order, Infection drops by 2 instead of rising by 1.',
      hooks: { orderInfection: (game) => partsOf(game).length > 0 && -2 },
    },
    {
      id: 'risky-overtime',
      title: 'Risky Overtime',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost: raise Infection by 3 and gain 1 Event Action.',
      power: {
        *use(game) {
          yield* raiseInfection(game, 3, id);
          gainActions(game, 1, id);
        },
      },
    },
  ],
};

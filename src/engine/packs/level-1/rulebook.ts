import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'Level I: Outbreak!',
  icon: 'biohazard',
  source: 'base',
  rules: [
    {
      id: 'outbreak.setup',
      title: 'What Level I adds',
      text: [
        'Level I adds to [the Basic Game](basic.setup) the [Infection Phase](infection.check) with its Outbreaks and Super-Zeds, the [Eat Phase](eat.cost) with its Supplies, and the Hospital with its [saving rolls](hits.save) and [Heals](action.heal). You pick your team from five Heroes and three heroic Civilians.',
        "It still goes without the PRFN phase, Chaos, Barricades, Villagers and Refugees, so you lose only if a Zed enters Town Center, and an Outbreak always strikes the Story track's Village nearest town. Where a card needs what is missing, that part is skipped.",
        'Level II adds the rest, and with it [trains and rumors](modules.setup).',
      ],
    },
    {
      id: 'outbreak.score',
      title: 'Scoring Level I',
      text: [
        'Level I scores 1 point for each fighter alive, and 1 each for 2 or more Supplies, 2 or more Ammo, and Infection 6 or less, less 1 for each Event card that was never revealed.',
      ],
    },
  ],
};

import type { AbilityText } from '../../../rules/entry';

// Abilities that the rules of the round carry out, for every unit of a role.

export const looterAdvance: AbilityText = {
  id: 'advance',
  title: 'Advance',
  kind: 'passive',
  text: "They open each PRFN phase by moving 1 space toward Town Center, unless No Entry or the Destroyed Bridge stops them. They fight Zeds from the players' side of the table, and fighters from the Zeds' side, which adds no Infection. They leave Refugees and Villagers alone, retreat outward, restore order, and make no saving roll.",
};

export const fleeing: AbilityText = {
  id: 'fleeing',
  title: 'Fleeing',
  kind: 'passive',
  text: 'They move 1 space for an Action or, once in each PRFN phase, 1 space toward Town Center for a Refugee Movement. Chaos does not hold them, but they never enter Zeds. They do nothing else, never retreat, and take no room.',
};

export const devoured: AbilityText = {
  id: 'devoured',
  title: 'Devoured',
  kind: 'reaction',
  text: 'Left with Zeds and no fighter or Looters, they are killed and Infection rises by 2. Any Hit kills them too. A saving roll may bring them to the Hospital, and from there, once healed, to the Refugee Camp.',
};

export const spreadDisease: AbilityText = {
  id: 'spread-disease',
  title: 'Spread Disease',
  kind: 'passive',
  text: 'Off a Start space, a Spreader adds 1 Infection as each Infection Phase begins.',
};

export const tagsAlong: AbilityText = {
  id: 'tags-along',
  title: 'Tags Along',
  kind: 'passive',
  text: 'A Spreader moves and fights as a Zed, but takes no room. It adds its Strength to its mob, and is the last to take Hits in a fight.',
};

export const slipsAway: AbilityText = {
  id: 'slips-away',
  title: 'Slips Away',
  kind: 'reaction',
  text: "When a Spreader is killed, roll a die. On 1-3 it is back on its track's Start space, unhurt. On 4-6 it leaves the game.",
};

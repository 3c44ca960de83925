/** Each with the house rules that do nothing without it. */
export const MODULES = [
  { id: 'trains', title: 'Freight Trains', summary: 'Two trains carry your units and bring in goods.', houseRules: [] },
  {
    id: 'rumors',
    title: 'Rumor Mill',
    summary: 'Refugees bring word of treasures behind the Zeds.',
    houseRules: ['word-gets-around'],
  },
];

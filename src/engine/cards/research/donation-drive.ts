import type { ResearchCard } from '../../research/progress';

export const donationDriveResearch: ResearchCard = {
  id: 'donation-drive',
  title: 'Donation Drive',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'Forage rolls get 1 more.',
  text: 'Add 1 to every Forage roll (a result above 6 counts as 6).',
  hooks: { forageBonus: () => 1 },
};

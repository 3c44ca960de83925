import type { ResearchCard } from '../progress';

export const donationDriveResearch: ResearchCard = {
  id: 'donation-drive',
  title: 'Donation Drive',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'Foraging finds more: +1 on its rolls.',
  text: 'While this card is current, Forage rolls get 1 more, up to 6.',
  hooks: { forageBonus: () => 1 },
};

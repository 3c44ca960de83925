import { byId } from '../../kernel/lists';
import { antidoteResearch } from './cards/antidote';
import { diversionResearch } from './cards/diversion';
import { donationDriveResearch } from './cards/donation-drive';
import { foundAliveResearch } from './cards/found-alive';
import { freshHopeResearch } from './cards/fresh-hope';
import { growthBlockerResearch } from './cards/growth-blocker';
import { healthLeafletsResearch } from './cards/health-leaflets';
import { labAssistantResearch } from './cards/lab-assistant';
import { loudNoiseResearch } from './cards/loud-noise';
import { moreTestsResearch } from './cards/more-tests';
import { newRationsResearch } from './cards/new-rations';
import { poisonedZedsResearch } from './cards/poisoned-zeds';
import { publicReassuranceResearch } from './cards/public-reassurance';
import { researchBeginsResearch } from './cards/research-begins';
import { scarceMaterialsResearch } from './cards/scarce-materials';
import { scientistArrivesResearch } from './cards/scientist-arrives';
import { selectiveSpawningResearch } from './cards/selective-spawning';
import { slowedTurningResearch } from './cards/slowed-turning';
import { smallDiscoveryResearch } from './cards/small-discovery';
import { stalledResearchResearch } from './cards/stalled-research';
import { superWeaponPart } from './cards/super-weapon-part';
import { vaccinesResearch } from './cards/vaccines';
import type { ResearchCard } from './progress';

export const RESEARCH_CARDS: ReadonlyMap<string, ResearchCard> = byId([
  researchBeginsResearch,
  smallDiscoveryResearch,
  poisonedZedsResearch,
  foundAliveResearch,
  diversionResearch,
  labAssistantResearch,
  healthLeafletsResearch,
  freshHopeResearch,
  newRationsResearch,
  loudNoiseResearch,
  publicReassuranceResearch,
  slowedTurningResearch,
  scarceMaterialsResearch,
  moreTestsResearch,
  growthBlockerResearch,
  donationDriveResearch,
  selectiveSpawningResearch,
  vaccinesResearch,
  scientistArrivesResearch,
  stalledResearchResearch,
  antidoteResearch,
  ...[1, 2, 3, 4].map((copy) => superWeaponPart(`super-weapon-${copy}`)),
]);

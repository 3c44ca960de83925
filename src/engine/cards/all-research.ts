import { byId } from '../core/lists';
import type { ResearchCard } from '../research/progress';
import { antidoteResearch } from './research/antidote';
import { diversionResearch } from './research/diversion';
import { donationDriveResearch } from './research/donation-drive';
import { foundAliveResearch } from './research/found-alive';
import { freshHopeResearch } from './research/fresh-hope';
import { growthBlockerResearch } from './research/growth-blocker';
import { healthLeafletsResearch } from './research/health-leaflets';
import { labAssistantResearch } from './research/lab-assistant';
import { loudNoiseResearch } from './research/loud-noise';
import { moreTestsResearch } from './research/more-tests';
import { newRationsResearch } from './research/new-rations';
import { poisonedZedsResearch } from './research/poisoned-zeds';
import { publicReassuranceResearch } from './research/public-reassurance';
import { researchBeginsResearch } from './research/research-begins';
import { scarceMaterialsResearch } from './research/scarce-materials';
import { scientistArrivesResearch } from './research/scientist-arrives';
import { selectiveSpawningResearch } from './research/selective-spawning';
import { slowedTurningResearch } from './research/slowed-turning';
import { smallDiscoveryResearch } from './research/small-discovery';
import { stalledResearchResearch } from './research/stalled-research';
import { superWeapon1Research } from './research/super-weapon-1';
import { superWeapon2Research } from './research/super-weapon-2';
import { superWeapon3Research } from './research/super-weapon-3';
import { superWeapon4Research } from './research/super-weapon-4';
import { vaccinesResearch } from './research/vaccines';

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
  superWeapon1Research,
  superWeapon2Research,
  superWeapon3Research,
  superWeapon4Research,
]);

import type { StoryCard } from '../core/definitions';
import { byId } from '../core/lists';
import { adrenalineStory } from './stories/adrenaline';
import { alphaZedStory } from './stories/alpha-zed';
import { bonfireStory } from './stories/bonfire';
import { borrowedVehicleStory } from './stories/borrowed-vehicle';
import { bridgeCollapseStory } from './stories/bridge-collapse';
import { brokenLockStory } from './stories/broken-lock';
import { bubbasBandStory } from './stories/bubbas-band';
import { bulldozerStory } from './stories/bulldozer';
import { campUnrestStory } from './stories/camp-unrest';
import { chaosDrawsZedsStory } from './stories/chaos-draws-zeds';
import { civilianLeaderStory } from './stories/civilian-leader';
import { deadlyContagionStory } from './stories/deadly-contagion';
import { decoyStory } from './stories/decoy';
import { desperateMeasuresStory } from './stories/desperate-measures';
import { entrancedZedsStory } from './stories/entranced-zeds';
import { graveyardMobStory } from './stories/graveyard-mob';
import { helpfulStrangerStory } from './stories/helpful-stranger';
import { heroArrivesStory } from './stories/hero-arrives';
import { heroSightedStory } from './stories/hero-sighted';
import { improvisedAmmoStory } from './stories/improvised-ammo';
import { infectedVerminStory } from './stories/infected-vermin';
import { lakeZedsStory } from './stories/lake-zeds';
import { lastStandStory } from './stories/last-stand';
import { majorBreakdownStory } from './stories/major-breakdown';
import { marteusesSchemeStory } from './stories/marteuses-scheme';
import { missingStockStory } from './stories/missing-stock';
import { mountainDownpourStory } from './stories/mountain-downpour';
import { newVolunteersStory } from './stories/new-volunteers';
import { newsHelicopterStory } from './stories/news-helicopter';
import { oldCannonStory } from './stories/old-cannon';
import { pestilentZedsStory } from './stories/pestilent-zeds';
import { proZedProtestStory } from './stories/pro-zed-protest';
import { projectFilesStory } from './stories/project-files';
import { quickRecoveryStory } from './stories/quick-recovery';
import { refugeesTurnBackStory } from './stories/refugees-turn-back';
import { researchSetbackStory } from './stories/research-setback';
import { scoutPartiesStory } from './stories/scout-parties';
import { spoiledStockStory } from './stories/spoiled-stock';
import { stiffDrinkStory } from './stories/stiff-drink';
import { streetCleanupStory } from './stories/street-cleanup';
import { supplyDropStory } from './stories/supply-drop';
import { thrownObjectsStory } from './stories/thrown-objects';
import { tunnelCaveInStory } from './stories/tunnel-cave-in';
import { zedRenewalStory } from './stories/zed-renewal';

export const STORY_CARDS: ReadonlyMap<string, StoryCard> = byId([
  bulldozerStory,
  lakeZedsStory,
  civilianLeaderStory,
  infectedVerminStory,
  adrenalineStory,
  newVolunteersStory,
  graveyardMobStory,
  lastStandStory,
  spoiledStockStory,
  missingStockStory,
  helpfulStrangerStory,
  heroSightedStory,
  chaosDrawsZedsStory,
  bridgeCollapseStory,
  mountainDownpourStory,
  refugeesTurnBackStory,
  decoyStory,
  borrowedVehicleStory,
  scoutPartiesStory,
  pestilentZedsStory,
  bonfireStory,
  campUnrestStory,
  stiffDrinkStory,
  bubbasBandStory,
  researchSetbackStory,
  tunnelCaveInStory,
  heroArrivesStory,
  marteusesSchemeStory,
  proZedProtestStory,
  brokenLockStory,
  quickRecoveryStory,
  projectFilesStory,
  desperateMeasuresStory,
  streetCleanupStory,
  thrownObjectsStory,
  alphaZedStory,
  deadlyContagionStory,
  newsHelicopterStory,
  supplyDropStory,
  entrancedZedsStory,
  improvisedAmmoStory,
  zedRenewalStory,
  majorBreakdownStory,
  oldCannonStory,
]);

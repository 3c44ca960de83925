import type { EventCard } from '../core/definitions';
import { byId } from '../core/lists';
import { alienFindEvent } from './events/alien-find';
import { allZedsFeedEvent } from './events/all-zeds-feed';
import { ambushFromBelowEvent } from './events/ambush-from-below';
import { badWaterEvent } from './events/bad-water';
import { bikersArriveEvent } from './events/bikers-arrive';
import { brains1Event } from './events/brains-1';
import { brains2BlueEvent } from './events/brains-2-blue';
import { brains2YellowEvent } from './events/brains-2-yellow';
import { brains3Event } from './events/brains-3';
import { brains4Event } from './events/brains-4';
import { burningZedsEvent } from './events/burning-zeds';
import { campgroundAmmoEvent } from './events/campground-ammo';
import { catacombsFillEvent } from './events/catacombs-fill';
import { catacombsZedsSurfaceEvent } from './events/catacombs-zeds-surface';
import { civiliansArmedEvent } from './events/civilians-armed';
import { civiliansTurnEvent } from './events/civilians-turn';
import { darknessEvent } from './events/darkness';
import { defensesFailGreenEvent } from './events/defenses-fail-green';
import { defensesFailRedEvent } from './events/defenses-fail-red';
import { doubleChaosGreenEvent } from './events/double-chaos-green';
import { doubleChaosRedEvent } from './events/double-chaos-red';
import { droneStrikeEvent } from './events/drone-strike';
import { failedExperimentEvent } from './events/failed-experiment';
import { fallenCiviliansRiseEvent } from './events/fallen-civilians-rise';
import { farmSuppliesEvent } from './events/farm-supplies';
import { fastZedsEvent } from './events/fast-zeds';
import { finaleAllTracksOrangeEvent } from './events/finale-all-tracks-orange';
import { finaleAllTracksTwiceEvent } from './events/finale-all-tracks-twice';
import { finaleAllTracksYellowEvent } from './events/finale-all-tracks-yellow';
import { finaleHighwayEvent } from './events/finale-highway';
import { finaleMountainEvent } from './events/finale-mountain';
import { finaleStoryTrackEvent } from './events/finale-story-track';
import { forestNightAttackEvent } from './events/forest-night-attack';
import { helicopterStrikeEvent } from './events/helicopter-strike';
import { heroAttackBonusEvent } from './events/hero-attack-bonus';
import { heroBreaksDownEvent } from './events/hero-breaks-down';
import { hiddenZedEvent } from './events/hidden-zed';
import { highwayNightAttackEvent } from './events/highway-night-attack';
import { hospitalAideArrivesEvent } from './events/hospital-aide-arrives';
import { hospitalBoostEvent } from './events/hospital-boost';
import { hospitalInfectionOrangeEvent } from './events/hospital-infection-orange';
import { hospitalInfectionRedEvent } from './events/hospital-infection-red';
import { labAccidentEvent } from './events/lab-accident';
import { lootersArriveEvent } from './events/looters-arrive';
import { mallDistrictSuppliesEvent } from './events/mall-district-supplies';
import { marteuseOutbreakEvent } from './events/marteuse-outbreak';
import { marteuseSabotageEvent } from './events/marteuse-sabotage';
import { mercenariesEvent } from './events/mercenaries';
import { mineBlastEvent } from './events/mine-blast';
import { mountainNightAttackEvent } from './events/mountain-night-attack';
import { nationalGuardEvent } from './events/national-guard';
import { newHeroBlueEvent } from './events/new-hero-blue';
import { newHeroGreenEvent } from './events/new-hero-green';
import { newHeroicCivilianEvent } from './events/new-heroic-civilian';
import { noSurfaceMovesEvent } from './events/no-surface-moves';
import { ordinaryZedsFeedEvent } from './events/ordinary-zeds-feed';
import { overtimeEvent } from './events/overtime';
import { patientsForResearchEvent } from './events/patients-for-research';
import { powerPlantAccidentEvent } from './events/power-plant-accident';
import { powerPlantResearchEvent } from './events/power-plant-research';
import { rangersArriveEvent } from './events/rangers-arrive';
import { riskyResearchEvent } from './events/risky-research';
import { runAwayEvent } from './events/run-away';
import { siegeLossesEvent } from './events/siege-losses';
import { slowZedsAmbushEvent } from './events/slow-zeds-ambush';
import { smartZedsEvent } from './events/smart-zeds';
import { spreaderArrivesEvent } from './events/spreader-arrives';
import { strayZedsAmbushEvent } from './events/stray-zeds-ambush';
import { suburbsNightAttackEvent } from './events/suburbs-night-attack';
import { superZedsAdvanceOrangeEvent } from './events/super-zeds-advance-orange';
import { superZedsAdvanceYellowEvent } from './events/super-zeds-advance-yellow';
import { survivorsOrSuperZedEvent } from './events/survivors-or-super-zed';
import { tenaciousZedsEvent } from './events/tenacious-zeds';
import { townsfolkTurnEvent } from './events/townsfolk-turn';
import { toxicZedsEvent } from './events/toxic-zeds';
import { tunnelBatsEvent } from './events/tunnel-bats';
import { tunnelZedsSurfaceOrangeEvent } from './events/tunnel-zeds-surface-orange';
import { tunnelZedsSurfaceRedEvent } from './events/tunnel-zeds-surface-red';
import { uncheckedOutbreakEvent } from './events/unchecked-outbreak';
import { universityResearchEvent } from './events/university-research';
import { villagesClearChaosEvent } from './events/villages-clear-chaos';
import { weakZedsReplacedEvent } from './events/weak-zeds-replaced';
import { zedExplodesEvent } from './events/zed-explodes';
import { zedInTheOfficeEvent } from './events/zed-in-the-office';
import { zedMarkerReturnsEvent } from './events/zed-marker-returns';
import { zedNearTownEvent } from './events/zed-near-town';
import { zedWaveEvent } from './events/zed-wave';
import { zedsAttackTwiceEvent } from './events/zeds-attack-twice';
import { zedsInVillagesEvent } from './events/zeds-in-villages';
import { zedsOnEveryTrackEvent } from './events/zeds-on-every-track';
import { zedsRecoverEvent } from './events/zeds-recover';

export const EVENT_CARDS: ReadonlyMap<string, EventCard> = byId([
  runAwayEvent,
  campgroundAmmoEvent,
  civiliansArmedEvent,
  mountainNightAttackEvent,
  suburbsNightAttackEvent,
  forestNightAttackEvent,
  highwayNightAttackEvent,
  ambushFromBelowEvent,
  civiliansTurnEvent,
  zedsOnEveryTrackEvent,
  newHeroBlueEvent,
  mineBlastEvent,
  darknessEvent,
  tenaciousZedsEvent,
  brains1Event,
  weakZedsReplacedEvent,
  heroAttackBonusEvent,
  hiddenZedEvent,
  brains2BlueEvent,
  finaleHighwayEvent,
  finaleStoryTrackEvent,
  strayZedsAmbushEvent,
  mallDistrictSuppliesEvent,
  badWaterEvent,
  newHeroGreenEvent,
  rangersArriveEvent,
  doubleChaosGreenEvent,
  toxicZedsEvent,
  brains3Event,
  fastZedsEvent,
  survivorsOrSuperZedEvent,
  lootersArriveEvent,
  helicopterStrikeEvent,
  zedsInVillagesEvent,
  nationalGuardEvent,
  defensesFailGreenEvent,
  hospitalBoostEvent,
  zedNearTownEvent,
  uncheckedOutbreakEvent,
  finaleMountainEvent,
  spreaderArrivesEvent,
  farmSuppliesEvent,
  zedWaveEvent,
  universityResearchEvent,
  overtimeEvent,
  powerPlantAccidentEvent,
  burningZedsEvent,
  brains4Event,
  superZedsAdvanceYellowEvent,
  siegeLossesEvent,
  bikersArriveEvent,
  smartZedsEvent,
  patientsForResearchEvent,
  mercenariesEvent,
  zedsRecoverEvent,
  brains2YellowEvent,
  heroBreaksDownEvent,
  allZedsFeedEvent,
  finaleAllTracksYellowEvent,
  newHeroicCivilianEvent,
  tunnelBatsEvent,
  labAccidentEvent,
  noSurfaceMovesEvent,
  townsfolkTurnEvent,
  tunnelZedsSurfaceOrangeEvent,
  marteuseOutbreakEvent,
  powerPlantResearchEvent,
  villagesClearChaosEvent,
  slowZedsAmbushEvent,
  hospitalAideArrivesEvent,
  ordinaryZedsFeedEvent,
  marteuseSabotageEvent,
  superZedsAdvanceOrangeEvent,
  droneStrikeEvent,
  hospitalInfectionOrangeEvent,
  finaleAllTracksOrangeEvent,
  fallenCiviliansRiseEvent,
  failedExperimentEvent,
  alienFindEvent,
  catacombsFillEvent,
  zedMarkerReturnsEvent,
  hospitalInfectionRedEvent,
  tunnelZedsSurfaceRedEvent,
  defensesFailRedEvent,
  zedInTheOfficeEvent,
  zedExplodesEvent,
  riskyResearchEvent,
  zedsAttackTwiceEvent,
  catacombsZedsSurfaceEvent,
  doubleChaosRedEvent,
  finaleAllTracksTwiceEvent,
]);

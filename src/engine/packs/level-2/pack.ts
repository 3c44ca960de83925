import type { Pack } from '../../rules/pack';
import { SURFACE_TRACKS } from '../../rules/words';
import { ambushFromBelowEvent } from './events/ambush-from-below';
import { badWaterEvent } from './events/bad-water';
import { brains1Event } from './events/brains-1';
import { brains2BlueEvent } from './events/brains-2-blue';
import { brains3Event } from './events/brains-3';
import { campgroundAmmoEvent } from './events/campground-ammo';
import { civiliansArmedEvent } from './events/civilians-armed';
import { civiliansTurnEvent } from './events/civilians-turn';
import { darknessEvent } from './events/darkness';
import { defensesFailGreenEvent } from './events/defenses-fail-green';
import { doubleChaosGreenEvent } from './events/double-chaos-green';
import { fastZedsEvent } from './events/fast-zeds';
import { finaleHighwayEvent } from './events/finale-highway';
import { finaleMountainEvent } from './events/finale-mountain';
import { finaleStoryTrackEvent } from './events/finale-story-track';
import { forestNightAttackEvent } from './events/forest-night-attack';
import { helicopterStrikeEvent } from './events/helicopter-strike';
import { heroAttackBonusEvent } from './events/hero-attack-bonus';
import { hiddenZedEvent } from './events/hidden-zed';
import { highwayNightAttackEvent } from './events/highway-night-attack';
import { hospitalBoostEvent } from './events/hospital-boost';
import { lootersArriveEvent } from './events/looters-arrive';
import { mallDistrictSuppliesEvent } from './events/mall-district-supplies';
import { mineBlastEvent } from './events/mine-blast';
import { mountainNightAttackEvent } from './events/mountain-night-attack';
import { nationalGuardEvent } from './events/national-guard';
import { newHeroBlueEvent } from './events/new-hero-blue';
import { newHeroGreenEvent } from './events/new-hero-green';
import { rangersArriveEvent } from './events/rangers-arrive';
import { runAwayEvent } from './events/run-away';
import { strayZedsAmbushEvent } from './events/stray-zeds-ambush';
import { suburbsNightAttackEvent } from './events/suburbs-night-attack';
import { survivorsOrSuperZedEvent } from './events/survivors-or-super-zed';
import { tenaciousZedsEvent } from './events/tenacious-zeds';
import { toxicZedsEvent } from './events/toxic-zeds';
import { uncheckedOutbreakEvent } from './events/unchecked-outbreak';
import { weakZedsReplacedEvent } from './events/weak-zeds-replaced';
import { zedNearTownEvent } from './events/zed-near-town';
import { zedsInVillagesEvent } from './events/zeds-in-villages';
import { zedsOnEveryTrackEvent } from './events/zeds-on-every-track';
import { SIEGE } from './siege';
import { adrenalineStory } from './stories/adrenaline';
import { borrowedVehicleStory } from './stories/borrowed-vehicle';
import { bridgeCollapseStory } from './stories/bridge-collapse';
import { bulldozerStory } from './stories/bulldozer';
import { chaosDrawsZedsStory } from './stories/chaos-draws-zeds';
import { civilianLeaderStory } from './stories/civilian-leader';
import { decoyStory } from './stories/decoy';
import { graveyardMobStory } from './stories/graveyard-mob';
import { helpfulStrangerStory } from './stories/helpful-stranger';
import { heroSightedStory } from './stories/hero-sighted';
import { infectedVerminStory } from './stories/infected-vermin';
import { lakeZedsStory } from './stories/lake-zeds';
import { lastStandStory } from './stories/last-stand';
import { missingStockStory } from './stories/missing-stock';
import { mountainDownpourStory } from './stories/mountain-downpour';
import { newVolunteersStory } from './stories/new-volunteers';
import { refugeesTurnBackStory } from './stories/refugees-turn-back';
import { spoiledStockStory } from './stories/spoiled-stock';
import { TRAIT_ENTRIES, TRAIT_LISTENERS } from './traits';
import { UNIT_MARKERS } from './unit-markers';
import { bauersCrew } from './units/bauers-crew';
import { berserkers } from './units/berserkers';
import { captainPiazza } from './units/captain-piazza';
import { civilians } from './units/civilians';
import { colonelKingman } from './units/colonel-kingman';
import { deputySchmidt } from './units/deputy-schmidt';
import { devastators } from './units/devastators';
import { doomZeds } from './units/doom-zeds';
import { farmingdaleFuries } from './units/farmingdale-furies';
import { giants } from './units/giants';
import { infectedVermin } from './units/infected-vermin';
import { ironZeds } from './units/iron-zeds';
import { leapers } from './units/leapers';
import { lootersKind } from './units/looters';
import { mayorHernandez } from './units/mayor-hernandez';
import { miguelSantana } from './units/miguel-santana';
import { mrJohnson } from './units/mr-johnson';
import { nationalGuard } from './units/national-guard';
import { oozers } from './units/oozers';
import { pickles } from './units/pickles';
import { rangers } from './units/rangers';
import { refugeesKind } from './units/refugees';
import { regenerators } from './units/regenerators';
import { riotPolice } from './units/riot-police';
import { rustyStaub } from './units/rusty-staub';
import { salvationTroops } from './units/salvation-troops';
import { sheriffHunt } from './units/sheriff-hunt';
import { veterans12th } from './units/veterans-12th';
import { villagersKind } from './units/villagers';
import { vipSurvivors } from './units/vip-survivors';
import { volunteerFirefighters } from './units/volunteer-firefighters';
import { wolfZeds } from './units/wolf-zeds';
import { ordinaryZed } from './units/zed';

export const levelTwo: Pack = {
  id: 'level-2',
  title: 'Apocalypse!',
  level: {
    number: 2,
    decks: {
      short: { special: [0, 1, 2, 2], normal: [2, 6, 4, 2] },
      standard: { special: [0, 1, 2, 2], normal: [3, 8, 6, 3] },
      extended: { special: [0, 2, 2, 2], normal: [4, 9, 8, 4] },
    },
  },
  tracks: SURFACE_TRACKS,
  rooms: ['hospital'],
  chaosMarkers: 10,
  markers: [...UNIT_MARKERS.values()],
  goals: SIEGE,
  listeners: TRAIT_LISTENERS,
  entries: TRAIT_ENTRIES,
  units: [
    civilians,
    ordinaryZed,
    captainPiazza,
    mayorHernandez,
    deputySchmidt,
    sheriffHunt,
    mrJohnson,
    colonelKingman,
    pickles,
    miguelSantana,
    rustyStaub,
    farmingdaleFuries,
    salvationTroops,
    veterans12th,
    volunteerFirefighters,
    bauersCrew,
    riotPolice,
    rangers,
    nationalGuard,
    lootersKind,
    villagersKind,
    refugeesKind,
    vipSurvivors,
    wolfZeds,
    oozers,
    berserkers,
    devastators,
    regenerators,
    doomZeds,
    ironZeds,
    giants,
    leapers,
    infectedVermin,
  ],
  events: [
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
  ],
  stories: [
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
  ],
};

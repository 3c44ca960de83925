import type { Pack } from '../../rules/pack';
import { levelOne } from '../level-1/pack';
import { chaosPool } from './chaos-pool';
import { badWaterEvent } from './events/bad-water';
import { brains3Event } from './events/brains-3';
import { defensesFailGreenEvent } from './events/defenses-fail-green';
import { doubleChaosGreenEvent } from './events/double-chaos-green';
import { fastZedsEvent } from './events/fast-zeds';
import { finaleMountainEvent } from './events/finale-mountain';
import { helicopterStrikeEvent } from './events/helicopter-strike';
import { hospitalBoostEvent } from './events/hospital-boost';
import { lootersArriveEvent } from './events/looters-arrive';
import { mallDistrictSuppliesEvent } from './events/mall-district-supplies';
import { nationalGuardEvent } from './events/national-guard';
import { newHeroGreenEvent } from './events/new-hero-green';
import { rangersArriveEvent } from './events/rangers-arrive';
import { strayZedsAmbushEvent } from './events/stray-zeds-ambush';
import { survivorsOrSuperZedEvent } from './events/survivors-or-super-zed';
import { toxicZedsEvent } from './events/toxic-zeds';
import { uncheckedOutbreakEvent } from './events/unchecked-outbreak';
import { zedNearTownEvent } from './events/zed-near-town';
import { zedsInVillagesEvent } from './events/zeds-in-villages';
import { borrowedVehicleStory } from './stories/borrowed-vehicle';
import { bridgeCollapseStory } from './stories/bridge-collapse';
import { chaosDrawsZedsStory } from './stories/chaos-draws-zeds';
import { decoyStory } from './stories/decoy';
import { helpfulStrangerStory } from './stories/helpful-stranger';
import { heroSightedStory } from './stories/hero-sighted';
import { missingStockStory } from './stories/missing-stock';
import { mountainDownpourStory } from './stories/mountain-downpour';
import { refugeesTurnBackStory } from './stories/refugees-turn-back';
import { bauersCrew } from './units/bauers-crew';
import { colonelKingman } from './units/colonel-kingman';
import { lootersKind } from './units/looters';
import { miguelSantana } from './units/miguel-santana';
import { nationalGuard } from './units/national-guard';
import { pickles } from './units/pickles';
import { rangers } from './units/rangers';
import { refugeesKind } from './units/refugees';
import { riotPolice } from './units/riot-police';
import { rustyStaub } from './units/rusty-staub';
import { villagersKind } from './units/villagers';
import { vipSurvivors } from './units/vip-survivors';
import { volunteerFirefighters } from './units/volunteer-firefighters';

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
  needs: [levelOne],
  chaosMarkers: 10,
  goals: [chaosPool],
  units: [
    colonelKingman,
    pickles,
    miguelSantana,
    rustyStaub,
    volunteerFirefighters,
    bauersCrew,
    riotPolice,
    rangers,
    nationalGuard,
    lootersKind,
    villagersKind,
    refugeesKind,
    vipSurvivors,
  ],
  events: [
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

import type { Pack } from '../../rules/pack';
import { SURFACE_TRACKS } from '../../rules/words';
import { ambushFromBelowEvent } from './events/ambush-from-below';
import { brains1Event } from './events/brains-1';
import { brains2BlueEvent } from './events/brains-2-blue';
import { campgroundAmmoEvent } from './events/campground-ammo';
import { civiliansArmedEvent } from './events/civilians-armed';
import { civiliansTurnEvent } from './events/civilians-turn';
import { darknessEvent } from './events/darkness';
import { finaleHighwayEvent } from './events/finale-highway';
import { finaleStoryTrackEvent } from './events/finale-story-track';
import { forestNightAttackEvent } from './events/forest-night-attack';
import { heroAttackBonusEvent } from './events/hero-attack-bonus';
import { hiddenZedEvent } from './events/hidden-zed';
import { highwayNightAttackEvent } from './events/highway-night-attack';
import { mineBlastEvent } from './events/mine-blast';
import { mountainNightAttackEvent } from './events/mountain-night-attack';
import { newHeroBlueEvent } from './events/new-hero-blue';
import { runAwayEvent } from './events/run-away';
import { suburbsNightAttackEvent } from './events/suburbs-night-attack';
import { tenaciousZedsEvent } from './events/tenacious-zeds';
import { weakZedsReplacedEvent } from './events/weak-zeds-replaced';
import { zedsOnEveryTrackEvent } from './events/zeds-on-every-track';
import { SIEGE } from './siege';
import { adrenalineStory } from './stories/adrenaline';
import { bulldozerStory } from './stories/bulldozer';
import { civilianLeaderStory } from './stories/civilian-leader';
import { graveyardMobStory } from './stories/graveyard-mob';
import { infectedVerminStory } from './stories/infected-vermin';
import { lakeZedsStory } from './stories/lake-zeds';
import { lastStandStory } from './stories/last-stand';
import { newVolunteersStory } from './stories/new-volunteers';
import { spoiledStockStory } from './stories/spoiled-stock';
import { TRAIT_ENTRIES, TRAIT_LISTENERS } from './traits';
import { UNIT_MARKERS } from './unit-markers';
import { berserkers } from './units/berserkers';
import { captainPiazza } from './units/captain-piazza';
import { civilians } from './units/civilians';
import { deputySchmidt } from './units/deputy-schmidt';
import { devastators } from './units/devastators';
import { doomZeds } from './units/doom-zeds';
import { farmingdaleFuries } from './units/farmingdale-furies';
import { giants } from './units/giants';
import { infectedVermin } from './units/infected-vermin';
import { ironZeds } from './units/iron-zeds';
import { leapers } from './units/leapers';
import { mayorHernandez } from './units/mayor-hernandez';
import { mrJohnson } from './units/mr-johnson';
import { oozers } from './units/oozers';
import { regenerators } from './units/regenerators';
import { salvationTroops } from './units/salvation-troops';
import { sheriffHunt } from './units/sheriff-hunt';
import { veterans12th } from './units/veterans-12th';
import { wolfZeds } from './units/wolf-zeds';
import { ordinaryZed } from './units/zed';

/** Every game is built on this pack: its cards and units are those of the Basic Game too. */
export const levelOne: Pack = {
  id: 'level-1',
  title: 'Outbreak!',
  level: {
    number: 1,
    decks: {
      short: { special: [0, 1, 1, 1], normal: [2, 5, 4, 2] },
      standard: { special: [0, 1, 1, 1], normal: [3, 6, 4, 3] },
    },
    lacks: ['chaos', 'barricades', 'refugees'],
  },
  tracks: SURFACE_TRACKS,
  rooms: ['hospital'],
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
    farmingdaleFuries,
    salvationTroops,
    veterans12th,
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
  ],
};

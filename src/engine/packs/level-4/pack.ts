import type { Pack } from '../../rules/pack';
import { levelThree } from '../level-3/pack';
import { tunnel } from '../tunnel/pack';
import { droneStrikeEvent } from './events/drone-strike';
import { finaleAllTracksOrangeEvent } from './events/finale-all-tracks-orange';
import { hospitalAideArrivesEvent } from './events/hospital-aide-arrives';
import { hospitalInfectionOrangeEvent } from './events/hospital-infection-orange';
import { labAccidentEvent } from './events/lab-accident';
import { marteuseOutbreakEvent } from './events/marteuse-outbreak';
import { marteuseSabotageEvent } from './events/marteuse-sabotage';
import { newHeroicCivilianEvent } from './events/new-heroic-civilian';
import { noSurfaceMovesEvent } from './events/no-surface-moves';
import { ordinaryZedsFeedEvent } from './events/ordinary-zeds-feed';
import { powerPlantResearchEvent } from './events/power-plant-research';
import { slowZedsAmbushEvent } from './events/slow-zeds-ambush';
import { superZedsAdvanceOrangeEvent } from './events/super-zeds-advance-orange';
import { townsfolkTurnEvent } from './events/townsfolk-turn';
import { tunnelBatsEvent } from './events/tunnel-bats';
import { tunnelZedsSurfaceOrangeEvent } from './events/tunnel-zeds-surface-orange';
import { villagesClearChaosEvent } from './events/villages-clear-chaos';
import { brokenLockStory } from './stories/broken-lock';
import { desperateMeasuresStory } from './stories/desperate-measures';
import { heroArrivesStory } from './stories/hero-arrives';
import { marteusesSchemeStory } from './stories/marteuses-scheme';
import { proZedProtestStory } from './stories/pro-zed-protest';
import { projectFilesStory } from './stories/project-files';
import { quickRecoveryStory } from './stories/quick-recovery';
import { streetCleanupStory } from './stories/street-cleanup';
import { thrownObjectsStory } from './stories/thrown-objects';
import { tunnelCaveInStory } from './stories/tunnel-cave-in';
import { horatio } from './units/horatio';
import { ottoHauser } from './units/otto-hauser';
import { wilsonTheHermit } from './units/wilson-the-hermit';
import { xenoJones } from './units/xeno-jones';

export const levelFour: Pack = {
  id: 'level-4',
  title: 'Walking Zeds!',
  level: {
    number: 4,
    decks: {
      short: { special: [0, 3, 2, 2], normal: [2, 4, 4, 2] },
      standard: { special: [0, 3, 2, 2], normal: [3, 6, 6, 3] },
      extended: { special: [0, 3, 2, 3], normal: [4, 8, 8, 3] },
      long: { special: [0, 3, 3, 3], normal: [5, 10, 9, 4] },
      epic: { special: [0, 4, 3, 3], normal: [6, 11, 11, 5] },
    },
  },
  needs: [levelThree, tunnel],
  units: [ottoHauser, xenoJones, wilsonTheHermit, horatio],
  events: [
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
  ],
  stories: [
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
  ],
};

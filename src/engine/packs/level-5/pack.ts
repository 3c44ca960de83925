import type { Pack } from '../../rules/pack';
import { levelFour } from '../level-4/pack';
import { alienFindEvent } from './events/alien-find';
import { catacombsFillEvent } from './events/catacombs-fill';
import { catacombsZedsSurfaceEvent } from './events/catacombs-zeds-surface';
import { defensesFailRedEvent } from './events/defenses-fail-red';
import { doubleChaosRedEvent } from './events/double-chaos-red';
import { failedExperimentEvent } from './events/failed-experiment';
import { fallenCiviliansRiseEvent } from './events/fallen-civilians-rise';
import { finaleAllTracksTwiceEvent } from './events/finale-all-tracks-twice';
import { hospitalInfectionRedEvent } from './events/hospital-infection-red';
import { riskyResearchEvent } from './events/risky-research';
import { tunnelZedsSurfaceRedEvent } from './events/tunnel-zeds-surface-red';
import { zedExplodesEvent } from './events/zed-explodes';
import { zedInTheOfficeEvent } from './events/zed-in-the-office';
import { zedMarkerReturnsEvent } from './events/zed-marker-returns';
import { zedsAttackTwiceEvent } from './events/zeds-attack-twice';
import { alphaZedStory } from './stories/alpha-zed';
import { deadlyContagionStory } from './stories/deadly-contagion';
import { entrancedZedsStory } from './stories/entranced-zeds';
import { improvisedAmmoStory } from './stories/improvised-ammo';
import { majorBreakdownStory } from './stories/major-breakdown';
import { newsHelicopterStory } from './stories/news-helicopter';
import { oldCannonStory } from './stories/old-cannon';
import { supplyDropStory } from './stories/supply-drop';
import { zedRenewalStory } from './stories/zed-renewal';

export const levelFive: Pack = {
  id: 'level-5',
  title: "Director's Cut!",
  level: {
    number: 5,
    decks: {
      short: { special: [0, 3, 3, 2], normal: [2, 4, 4, 2] },
      standard: { special: [0, 3, 3, 2], normal: [3, 6, 6, 3] },
      extended: { special: [0, 3, 3, 3], normal: [4, 8, 8, 3] },
      long: { special: [0, 3, 4, 3], normal: [5, 10, 9, 4] },
      epic: { special: [0, 4, 4, 3], normal: [6, 11, 11, 5] },
    },
  },
  needs: [levelFour],
  events: [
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
  ],
  stories: [
    alphaZedStory,
    deadlyContagionStory,
    newsHelicopterStory,
    supplyDropStory,
    entrancedZedsStory,
    improvisedAmmoStory,
    zedRenewalStory,
    majorBreakdownStory,
    oldCannonStory,
  ],
};

import type { Pack } from '../../rules/pack';
import { levelTwo } from '../level-2/pack';
import { research } from '../research/pack';
import { allZedsFeedEvent } from './events/all-zeds-feed';
import { bikersArriveEvent } from './events/bikers-arrive';
import { brains2YellowEvent } from './events/brains-2-yellow';
import { brains4Event } from './events/brains-4';
import { burningZedsEvent } from './events/burning-zeds';
import { farmSuppliesEvent } from './events/farm-supplies';
import { finaleAllTracksYellowEvent } from './events/finale-all-tracks-yellow';
import { heroBreaksDownEvent } from './events/hero-breaks-down';
import { mercenariesEvent } from './events/mercenaries';
import { overtimeEvent } from './events/overtime';
import { patientsForResearchEvent } from './events/patients-for-research';
import { powerPlantAccidentEvent } from './events/power-plant-accident';
import { siegeLossesEvent } from './events/siege-losses';
import { smartZedsEvent } from './events/smart-zeds';
import { spreaderArrivesEvent } from './events/spreader-arrives';
import { superZedsAdvanceYellowEvent } from './events/super-zeds-advance-yellow';
import { universityResearchEvent } from './events/university-research';
import { zedWaveEvent } from './events/zed-wave';
import { zedsRecoverEvent } from './events/zeds-recover';
import { bonfireStory } from './stories/bonfire';
import { bubbasBandStory } from './stories/bubbas-band';
import { campUnrestStory } from './stories/camp-unrest';
import { pestilentZedsStory } from './stories/pestilent-zeds';
import { researchSetbackStory } from './stories/research-setback';
import { scoutPartiesStory } from './stories/scout-parties';
import { stiffDrinkStory } from './stories/stiff-drink';
import { agentWright } from './units/agent-wright';
import { alyssaDarling } from './units/alyssa-darling';
import { bubbasBand } from './units/bubbas-band';
import { clarionCourier } from './units/clarion-courier';
import { docSeaver } from './units/doc-seaver';
import { noelleRazer } from './units/noelle-razer';
import { petrasAngels } from './units/petras-angels';
import { professorAgee } from './units/professor-agee';
import { wzedFarmingdale } from './units/wzed-farmingdale';

export const levelThree: Pack = {
  id: 'level-3',
  title: 'Brains!',
  level: {
    number: 3,
    decks: {
      short: { special: [0, 2, 2, 2], normal: [2, 5, 4, 2] },
      standard: { special: [0, 2, 2, 2], normal: [3, 7, 6, 3] },
      extended: { special: [0, 2, 2, 3], normal: [4, 9, 8, 3] },
      long: { special: [0, 2, 3, 3], normal: [5, 11, 9, 4] },
      epic: { special: [0, 3, 3, 3], normal: [6, 12, 11, 5] },
    },
  },
  needs: [levelTwo, research],
  units: [
    alyssaDarling,
    docSeaver,
    professorAgee,
    agentWright,
    clarionCourier,
    wzedFarmingdale,
    petrasAngels,
    bubbasBand,
    noelleRazer,
  ],
  events: [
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
  ],
  stories: [
    scoutPartiesStory,
    pestilentZedsStory,
    bonfireStory,
    campUnrestStory,
    stiffDrinkStory,
    bubbasBandStory,
    researchSetbackStory,
  ],
};

import type { UnitKind } from '../core/definitions';
import { bauersCrew } from './civilians/bauers-crew';
import { civilians } from './civilians/civilians';
import { clarionCourier } from './civilians/clarion-courier';
import { farmingdaleFuries } from './civilians/farmingdale-furies';
import { nationalGuard } from './civilians/national-guard';
import { petrasAngels } from './civilians/petras-angels';
import { rangers } from './civilians/rangers';
import { redDiamondSecurity } from './civilians/red-diamond-security';
import { refugeesKind } from './civilians/refugees';
import { riotPolice } from './civilians/riot-police';
import { salvationTroops } from './civilians/salvation-troops';
import { veterans12th } from './civilians/veterans-12th';
import { villagersKind } from './civilians/villagers';
import { vipSurvivors } from './civilians/vip-survivors';
import { volunteerFirefighters } from './civilians/volunteer-firefighters';
import { wzedFarmingdale } from './civilians/wzed-farmingdale';
import { agentWright } from './heroes/agent-wright';
import { alyssaDarling } from './heroes/alyssa-darling';
import { captainPiazza } from './heroes/captain-piazza';
import { colonelKingman } from './heroes/colonel-kingman';
import { deputySchmidt } from './heroes/deputy-schmidt';
import { docSeaver } from './heroes/doc-seaver';
import { horatio } from './heroes/horatio';
import { mayorHernandez } from './heroes/mayor-hernandez';
import { miguelSantana } from './heroes/miguel-santana';
import { mrJohnson } from './heroes/mr-johnson';
import { ottoHauser } from './heroes/otto-hauser';
import { pickles } from './heroes/pickles';
import { professorAgee } from './heroes/professor-agee';
import { rustyStaub } from './heroes/rusty-staub';
import { sheriffHunt } from './heroes/sheriff-hunt';
import { wilsonTheHermit } from './heroes/wilson-the-hermit';
import { xenoJones } from './heroes/xeno-jones';
import { bubbasBand } from './looters/bubbas-band';
import { lootersKind } from './looters/looters';
import { berserkers } from './zeds/berserkers';
import { devastators } from './zeds/devastators';
import { doomZeds } from './zeds/doom-zeds';
import { giants } from './zeds/giants';
import { infectedVermin } from './zeds/infected-vermin';
import { ironZeds } from './zeds/iron-zeds';
import { leapers } from './zeds/leapers';
import { noelleRazer } from './zeds/noelle-razer';
import { oozers } from './zeds/oozers';
import { regenerators } from './zeds/regenerators';
import { wolfZeds } from './zeds/wolf-zeds';
import { ordinaryZed } from './zeds/zed';

export const UNIT_KINDS: readonly UnitKind[] = [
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
  alyssaDarling,
  docSeaver,
  professorAgee,
  agentWright,
  ottoHauser,
  xenoJones,
  wilsonTheHermit,
  horatio,
  farmingdaleFuries,
  salvationTroops,
  veterans12th,
  volunteerFirefighters,
  bauersCrew,
  riotPolice,
  clarionCourier,
  wzedFarmingdale,
  rangers,
  nationalGuard,
  petrasAngels,
  redDiamondSecurity,
  lootersKind,
  bubbasBand,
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
  noelleRazer,
];

import { byId, must } from '../../kernel/lists';
import { darpaBattlesuit } from './attach/darpa-battlesuit';
import { mysticAmulet } from './attach/mystic-amulet';
import { pulsingGreenCrystal } from './attach/pulsing-green-crystal';
import { zedsSiren } from './attach/zeds-siren';
import { ancientCemetery } from './place/ancient-cemetery';
import { secretAirForceBase } from './place/secret-air-force-base';
import { tallMart } from './place/tall-mart';
import { weaponsControlOffice } from './place/weapons-control-office';
import type { Rumor } from './rumor';
import { codeBlack } from './secure/code-black';
import { finalThesis } from './secure/final-thesis';
import { giantHardwareStore } from './secure/giant-hardware-store';
import { helpArrives } from './secure/help-arrives';
import { marteuseDiary } from './secure/marteuse-diary';
import { policeGunCabinet } from './secure/police-gun-cabinet';
import { redTelephone } from './secure/red-telephone';
import { rumorsOfOurDownfall } from './secure/rumors-of-our-downfall';

export const RUMORS: ReadonlyMap<string, Rumor> = byId([
  darpaBattlesuit,
  pulsingGreenCrystal,
  mysticAmulet,
  zedsSiren,
  ancientCemetery,
  weaponsControlOffice,
  secretAirForceBase,
  tallMart,
  marteuseDiary,
  giantHardwareStore,
  helpArrives,
  policeGunCabinet,
  rumorsOfOurDownfall,
  redTelephone,
  finalThesis,
  codeBlack,
]);

export const rumorById = (id: string): Rumor => must(RUMORS.get(id), id);

import type { Drill } from './drill';
import { battlesuit } from './kinds/battlesuit';
import { battlesuitHits } from './kinds/battlesuit-hits';
import { cemetery } from './kinds/cemetery';
import { codeBlack } from './kinds/code-black';
import { column } from './kinds/column';
import { fare } from './kinds/fare';
import { finders } from './kinds/finders';
import { redTelephone } from './kinds/red-telephone';
import { riders } from './kinds/riders';
import { rumorLanding } from './kinds/rumor-landing';
import { siren } from './kinds/siren';
import { stationBonus } from './kinds/station-bonus';
import { trainFate } from './kinds/train-fate';
import { trainReach } from './kinds/train-reach';
import { turning } from './kinds/turning';
import { waiting } from './kinds/waiting';

export const DRILLS: Drill[] = [
  trainReach,
  riders,
  fare,
  stationBonus,
  turning,
  trainFate,
  column,
  rumorLanding,
  finders,
  waiting,
  siren,
  battlesuit,
  battlesuitHits,
  cemetery,
  codeBlack,
  redTelephone,
];

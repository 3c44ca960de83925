import type { ActionRules } from '../core/definitions';
import { barricade } from './barricade';
import { dischargeAction } from './discharge';
import { endPhaseAction } from './end-phase';
import { equip } from './equip';
import { ferry } from './ferry';
import { forage } from './forage';
import { healAction } from './heal';
import { move } from './move';
import { playCard } from './play-card';
import { shoot } from './shoot';
import { useAbility } from './use-ability';

export const BASE_ACTIONS: ActionRules = {
  move,
  shoot,
  forage,
  barricade,
  ferry,
  heal: healAction,
  discharge: dischargeAction,
  equip,
  'use-ability': useAbility,
  'play-card': playCard,
  'end-phase': endPhaseAction,
};

import type { ActionRules } from './action-rule';
import { barricade } from './barricade';
import { dischargeAction } from './discharge';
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
  heal: healAction,
  discharge: dischargeAction,
  barricade,
  ferry,
  equip,
  'use-ability': useAbility,
  'play-card': playCard,
};

import { agree } from '../../../kernel/choose';
import { askFirst } from '../../../kernel/dispatch';
import type { Flow, Game } from '../../../kernel/game';
import type { RuleId } from '../../../kernel/refusal';
import { onOrAdjacent, unitsOn } from '../../../rules/board/geography';
import { canBeHealed, heal } from '../../../rules/combat/healing';
import { offerOfReroll } from '../../../rules/combat/roll-under-way';
import { grantAction } from '../../../rules/cost';
import type { Ability, Cost } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { gain, STOCKS } from '../../../rules/resources';
import { isFighter, isInPlay } from '../../../rules/roles';
import { castDice, sayRoll } from '../../../rules/rolls';
import { advance } from '../../../rules/round/advance';
import { nameOf } from '../../../rules/units';
import type { Stock } from '../../../rules/words';
import type { Unit } from '../../../rules/world';

declare module '../../../rules/world' {
  interface UnitRoundNotes {
    fired?: boolean;
  }
}

declare module '../../../kernel/game' {
  interface Queries {
    /** Every Zed presses on after a win this round, so none gets a second move. */
    frenzy: [null, true];
    /** Speeches reach every surface space. */
    onAir: [null, true];
  }
}

/** The working half of an ability. */
export type Knack = Pick<Ability, 'hooks' | 'power' | 'onEntry'>;

export const closeCombat: Ability = {
  id: 'close-combat',
  title: 'Close Combat',
  kind: 'passive',
  text: '1 shift in every Hand-to-hand fight, attacking or defending.',
  hooks: { fightShift: (_, { fighter }, self) => fighter === self && 1 },
};

export const longRange: Ability = {
  id: 'long-range',
  title: 'Long Range',
  kind: 'passive',
  text: 'Gunfire reaches 2 spaces, with 1 shift against at that distance. Never in the tunnel or through Town Center.',
  hooks: {
    range: (_, unit, self) => unit === self && 2,
    shotShift: (_, { shooter, range }, self) => shooter === self && range === 2 && -1,
  },
};

export const freeFirstShot: Ability = {
  id: 'free-first-shot',
  title: 'Free First Shot',
  kind: 'passive',
  text: 'The first shot of each round costs its Action, but no Ammo.',
  hooks: {
    freeAmmo: (_, unit, self) => unit === self && !self.thisRound.fired,
    *shotFired(_, { shot }, self) {
      if (shot.shooter === self) self.thisRound.fired = true;
    },
  },
};

export const immune: Ability = {
  id: 'immune',
  title: 'Immune',
  kind: 'passive',
  text: 'No fight of his adds Infection.',
  hooks: { fightInfection: (_, { fighter }, self) => fighter === self && 0 },
};

export const shotCosts = (cost: Cost): Knack => ({ hooks: { shotCost: (_, unit, self) => unit === self && cost } });

export const escort: Knack = { hooks: { escort: (_, unit, self) => unit === self } };

export const bringsStock = (stocks: Partial<Record<Stock, number>>): Knack => ({
  *onEntry(game, self) {
    for (const stock of STOCKS) gain(game, stock, stocks[stock] ?? 0, self.is);
  },
});

export const infects = (rise: number): Knack => ({
  hooks: { fightInfection: (_, { foes }, self) => foes.includes(self) && rise },
});

export const reroll: Ability = {
  id: 'reroll',
  title: 'Reroll',
  kind: 'reaction',
  knack: { rerolls: true },
  text: 'Once in each of his Hand-to-hand fights, you may roll both dice again. The second roll stands.',
  hooks: {
    *rolled(game, roll, self) {
      if (roll.spec.fight?.fighter !== self) return;
      const question = {
        rule: self.is,
        prompt: `${sayRoll(roll)}. ${nameOf(game, self)} may reroll, and the second roll stands.`,
        pass: 'Keep the roll',
        unit: self.id,
        ...offerOfReroll(game, roll, roll.spec.fight),
      };
      if (yield* agree(game, question, ['reroll', 'Reroll'])) castDice(game, roll);
    },
  },
};

export const fightersNear = (game: Game, unit: Unit): Unit[] =>
  unitsOn(game, onOrAdjacent(game, unit.at)).filter(isFighter);

/** A power that is aimed at one unit. `none` says why there is no such unit. */
export function aimedAt(spec: {
  cost?: Cost;
  targets(game: Game, self: Unit): readonly Unit[];
  none: string;
  prompt: string;
  effect(game: Game, target: Unit, self: Unit): Flow<unknown>;
}): Knack {
  return {
    power: {
      cost: spec.cost,
      check: (game, self) => spec.targets(game, self).length === 0 && spec.none,
      *use(game, self) {
        const target = yield* chooseUnit(game, { rule: self.is, prompt: spec.prompt }, spec.targets(game, self));
        if (target) yield* spec.effect(game, target, self);
      },
    },
  };
}

export const healsOneOf = (cost: Cost, reach: (game: Game, self: Unit) => readonly Unit[], none: string): Knack =>
  aimedAt({
    cost,
    targets: (game, self) => reach(game, self).filter((unit) => canBeHealed(game, unit)),
    none,
    prompt: 'Who is healed?',
    *effect(game, patient, self) {
      heal(game, patient, self.is);
    },
  });

export const NOBODY_TO_HEAL = 'No hurt fighter is within reach that has not been healed this round.';

export const givesAction = (targets: (game: Game, self: Unit) => Unit[], none: string): Knack =>
  aimedAt({
    targets,
    none,
    prompt: 'Who gets the Action?',
    *effect(game, unit, self) {
      grantAction(game, [unit], self.is);
    },
  });

export function* takeOwnAction(game: Game, self: Unit): Flow {
  grantAction(game, [self], self.is);
}

/** After a track's normal moves, a Zed that took part goes 1 further, alone. */
export function* secondMove(game: Game, zed: Unit, rule: RuleId): Flow {
  if (isInPlay(zed) && !askFirst(game, 'frenzy', null)) yield* advance(game, [zed], rule);
}

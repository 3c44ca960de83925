import { choose } from '../../../kernel/choose';
import type { Game } from '../../../kernel/game';
import { refuse } from '../../../kernel/refusal';
import { tell } from '../../../kernel/report';
import { isStart, startOf } from '../../../rules/board/geography';
import type { Step } from '../../../rules/board/movement';
import { cannotEndOn } from '../../../rules/board/route';
import { heal } from '../../../rules/combat/healing';
import { hit } from '../../../rules/combat/hits';
import { cannotPay, pay } from '../../../rules/cost';
import type { UnitKind } from '../../../rules/definitions';
import { isLooters } from '../../../rules/roles';
import { rollFor } from '../../../rules/rolls';
import { hasZeds, unitsAt, zedsAt } from '../../../rules/units';
import { SURFACE_TRACKS } from '../../../rules/words';
import type { Unit } from '../../../rules/world';
import { gaining } from '../../level-1/effects/rewards';
import { immune } from '../../level-1/effects/shared-abilities';

declare module '../../../rules/world' {
  interface Unit {
    /** A truck that has no load. */
    empty?: boolean;
  }
}

const id = 'big-wheels-carter';

/** He is on his way through Zeds, which on a Start space would not stop him. */
const isRamming = (game: Game, { unit, from }: Step, self: Unit): boolean =>
  unit === self && hasZeds(game, from) && !isStart(from);

function cannotRepair(game: Game, self: Unit): string | false {
  if (self.at !== 'center' && !isStart(self.at))
    return 'The truck is repaired only in Town Center or on a Start space.';
  if (self.hits === 0) return 'The truck is not damaged.';
  if (self.thisRound.healed) return 'The truck is repaired only once a round.';
  return waysToPay(game, self).length === 0 && 'This takes 1 Action or 1 Supply.';
}

const waysToPay = (game: Game, unit: Unit) =>
  [
    { id: 'action', label: '1 Action', cost: { actions: 1, unit } },
    { id: 'supplies', label: '1 Supply', cost: { supplies: 1 } },
  ].filter(({ cost }) => !cannotPay(game, cost, id));

export const bigWheelsCarter: UnitKind = {
  id,
  title: '"Big Wheels" Carter',
  shortName: 'Carter',
  icon: 'truck',
  role: 'hero',
  level: 3,
  strength: [8, 4],
  hits: [3, 3],
  move: 5,
  traits: ['vehicle', 'surface-only', 'no-gunfire'],
  entersAt: SURFACE_TRACKS.map(startOf),
  summary: 'A trucker who runs Supplies and Ammo through the Zeds.',
  ruling:
    'You pick his Start space, however he enters. Nobody fights on a Start space. A retreat delivers the load too, and a saving roll does not save it.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'He enters play on an above-ground Start space of your choice, also at setup, with his truck loaded.',
    },
    {
      id: 'trucker',
      title: 'Trucker',
      kind: 'passive',
      text: 'He drives only on the above-ground tracks and in Town Center. He may enter a Start space, where nobody fights. Chaos does not end his move, but he cannot act on it. He rides nothing else.',
      hooks: {
        mayEnter: (_, { unit, place }, self) => unit === self && isStart(place),
        bravesChaos: (_, unit, self) => unit === self && 'passes',
        offLimits: (_, { unit, place }, self) =>
          unit === self &&
          place === 'hospital' &&
          refuse(id, 'The truck does not fit in the Hospital. Repair it in Town Center.'),
      },
    },
    {
      id: 'delivery',
      title: 'Delivery',
      kind: 'reaction',
      knack: { delivers: true },
      text: 'When his loaded truck enters Town Center he stops there, and you gain 5 Supplies and 3 Ammo. If he is killed first, the load is lost.',
      hooks: {
        boon: (_, __, self) => !self.empty && { at: 'center', bearer: self.id, actions: 6 },
        status: (_, unit, self) => unit === self && (self.empty ? 'Truck empty' : 'Truck loaded'),
        barred: (_, { unit, from }, self) =>
          unit === self &&
          from === 'center' &&
          self.at !== from &&
          !self.empty &&
          refuse(id, 'A loaded truck stops in Town Center, to deliver.'),
        *friendsEntered(game, { units, space }, self) {
          if (space !== 'center' || !units.includes(self) || self.empty) return;
          self.empty = true;
          tell(game, id, 'Carter delivers his load.', [self]);
          yield* gaining(id, { supplies: 5, ammo: 3 })(game);
        },
      },
      always: {
        *fallen(_, { unit }) {
          if (unit.is === id) unit.empty = true;
        },
      },
    },
    {
      id: 'reload',
      title: 'Reload',
      kind: 'action',
      text: '1 Action, on a Start space: his empty truck is loaded again.',
      power: {
        cost: { actions: 1 },
        check: (_, self) =>
          self.empty
            ? !isStart(self.at) && 'The truck is loaded only on a Start space.'
            : 'The truck is loaded already.',
        *use(_, self) {
          delete self.empty;
        },
      },
    },
    {
      id: 'ram',
      title: 'Ram',
      kind: 'reaction',
      text: 'Send him to a space beyond Zeds, and he tries to drive through them. Roll a die at each mob: on 1-3 he stops and attacks; on 4-6 each Zed takes 1 Hit, and he drives on. It does not work on Looters.',
      hooks: {
        // He must be able to stop there, should the roll fail.
        passesFoes: (game, { unit, place }, self) =>
          unit === self && !unitsAt(game, place).some(isLooters) && !cannotEndOn(game, self, place),
        hazardous: isRamming,
        *stepping(game, step, self) {
          if (!isRamming(game, step, self)) return;
          const spec = {
            rule: id,
            purpose: 'Ram',
            unit: self,
            needs: 4,
            success: 'He drives through',
            failure: 'He must fight',
          };
          if (yield* rollFor(game, spec)) for (const zed of zedsAt(game, step.from)) yield* hit(game, zed, 1, id);
          else step.stopped = true;
        },
      },
    },
    immune,
    {
      id: 'repair',
      title: 'Repair',
      kind: 'action',
      text: 'Once a round, in Town Center or on a Start space: 1 Action or 1 Supply takes 1 Hit off the truck. Infection does not change. No other healing reaches him outside a Hospital bed.',
      hooks: { beyondHealing: (_, unit, self) => unit === self && self.at !== 'hospital' },
      power: {
        check: cannotRepair,
        *use(game, self) {
          const way = yield* choose(
            game,
            { rule: id, prompt: 'What pays for the repair?', unit: self.id },
            () => waysToPay(game, self),
            {
              of: 'word',
              id: (way) => way.id,
              note: ({ label }) => ({ label }),
            },
          );
          if (!way) return;
          pay(game, way.cost, id);
          heal(game, self, id, false);
        },
      },
    },
  ],
};

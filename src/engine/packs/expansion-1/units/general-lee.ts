import { agree } from '../../../kernel/choose';
import type { Flow, Game } from '../../../kernel/game';
import { must } from '../../../kernel/lists';
import { type Refusal, refuse } from '../../../kernel/refusal';
import { tell } from '../../../kernel/report';
import { cannotMove } from '../../../rules/actions/move';
import { inward, isUnderground } from '../../../rules/board/geography';
import { SPACES } from '../../../rules/board/map';
import { hasChaos } from '../../../rules/board/markers';
import { type Step, shift } from '../../../rules/board/movement';
import { riderOn, seat, withRiders } from '../../../rules/board/riding';
import { noRoom, roomFor } from '../../../rules/board/stacking';
import { isHurt } from '../../../rules/combat/healing';
import { retreat } from '../../../rules/combat/retreat';
import type { UnitKind } from '../../../rules/definitions';
import { isHero } from '../../../rules/roles';
import { fightersAt, hasTrait, nameOf, unitsAt } from '../../../rules/units';
import type { Unit } from '../../../rules/world';
import { aimedAt, immune } from '../../level-1/effects/shared-abilities';
import { freeDestinations, moveForFree } from '../free-actions';

const id = 'general-lee';

export const possibleRiders = (game: Game, self: Unit): Unit[] =>
  riderOn(game, self) || !SPACES.has(self.at)
    ? []
    : unitsAt(game, self.at).filter(
        (unit) => unit !== self && isHero(unit) && unit.is !== 'pickles' && !hasTrait(game, unit, 'vehicle'),
      );

function skittish(game: Game, { from, to }: Step): Refusal | false {
  if (hasChaos(game, to)) return refuse(id, 'Without a rider, General Lee shies away from Chaos.');
  return (
    isUnderground(to) &&
    to !== inward(from) &&
    refuse(id, 'Without a rider, General Lee goes no deeper into the tunnel.')
  );
}

/** The rider whom he could set down in the Hospital now. */
function patientOn(game: Game, self: Unit): Unit | undefined {
  const rider = riderOn(game, self);
  return self.at === 'center' && rider && isHurt(rider) && !noRoom(game, rider, 'hospital') ? rider : undefined;
}

function* setDown(game: Game, self: Unit): Flow {
  shift(game, [must(patientOn(game, self), 'a hurt rider')], ['hospital'], 'walk', id);
}

/** Says whether the rider was set down. */
function* offerBed(game: Game, self: Unit, pass: string): Flow<boolean> {
  const rider = patientOn(game, self);
  if (!rider) return false;
  const question = { rule: id, prompt: `Set ${nameOf(game, rider)} down in a Hospital bed?`, pass, unit: rider.id };
  const agreed = yield* agree(game, question, ['hospital', 'To the Hospital']);
  if (agreed) yield* setDown(game, self);
  return agreed;
}

export const generalLee: UnitKind = {
  id,
  title: 'General Lee',
  shortName: 'Lee',
  icon: 'horse-head',
  role: 'hero',
  level: 2,
  strength: [2, 1],
  hits: [1, 1],
  move: 6,
  traits: ['animal', 'no-gunfire'],
  summary: 'A horse who carries a Hero far, and for free.',
  ruling:
    'Cavalry counts only in Hand-to-hand. He cannot restore order, though his rider can. He enters the Hospital only without a rider.',
  abilities: [
    {
      id: 'saddle',
      title: 'Saddle',
      kind: 'action',
      text: 'Free: another Hero on his space mounts him, but not Pickles or Carter. The two count as 1 fighter for room, and the rider goes along on all his moves and retreats. The rider may take any Action but a move. Either may fight, and takes the Hits. They part when one is killed or is moved alone.',
      ...aimedAt({
        targets: possibleRiders,
        none: 'This takes an empty saddle, and a Hero on his space of the map who can ride.',
        prompt: 'Who mounts General Lee?',
        *effect(game, rider, self) {
          seat(rider, self);
          tell(game, id, `${nameOf(game, rider)} mounts General Lee.`, [rider, self]);
        },
      }),
      hooks: {
        boon: (game, _, self) => !!riderOn(game, self) && { actions: 0.5, everyRound: true },
        status: (game, unit, self) => unit === riderOn(game, self) && 'Riding General Lee',
        offLimits: (game, { unit, place }, self) =>
          unit === self &&
          place === 'hospital' &&
          !!riderOn(game, self) &&
          refuse(id, 'General Lee enters the Hospital only without a rider.'),
      },
    },
    {
      id: 'dismount',
      title: 'Dismount',
      kind: 'action',
      text: 'Free: his rider gets off, if the space has room for both.',
      power: {
        check: (game, self) =>
          riderOn(game, self)
            ? roomFor(game, self, self.at) < 2 && 'There is no room here for both.'
            : 'Nobody is riding him.',
        *use(game, self) {
          const rider = must(riderOn(game, self), 'a rider');
          delete self.whileHere.rider;
          delete rider.whileHere.mount;
          tell(game, id, `${nameOf(game, rider)} dismounts.`, [rider]);
        },
      },
    },
    {
      id: 'cavalry',
      title: 'Cavalry',
      kind: 'passive',
      text: 'Every other Hero on his space, mounted or not, has 1 more Strength in Hand-to-hand, and its fights add no Infection.',
      hooks: {
        fightStrength: (_, { fighter }, self) => fighter !== self && isHero(fighter) && fighter.at === self.at && 1,
        fightInfection: (_, { fighter }, self) => isHero(fighter) && fighter.at === self.at && 0,
      },
    },
    {
      id: 'fleet',
      title: 'Fleet',
      kind: 'character-action',
      text: 'Free, once a round: he takes 1 Move Action, with his rider if he has one.',
      power: {
        check: (game, self) =>
          cannotMove(game, self)?.message ?? (freeDestinations(game, self).length === 0 && 'He has nowhere to go.'),
        *use(game, self) {
          if (!(yield* offerBed(game, self, 'Ride out'))) yield* moveForFree(game, self, id);
        },
      },
    },
    {
      id: 'skittish',
      title: 'Skittish',
      kind: 'passive',
      text: 'Without a rider he will not move onto Chaos, and in the tunnel he moves only toward Town Center. A retreat may still put him there.',
      hooks: { barred: (game, step, self) => step.unit === self && !riderOn(game, self) && skittish(game, step) },
    },
    {
      id: 'hospital-run',
      title: 'Hospital Run',
      kind: 'action',
      text: 'With a Move Action that ends in Town Center, or is taken standing there, he may set a hurt rider down in a free Hospital bed. The rider keeps its Hits, is in no coma and adds no Infection.',
      power: {
        cost: { actions: 1 },
        check: (game, self) =>
          cannotMove(game, self)?.message ??
          (!patientOn(game, self) && 'This takes a hurt rider in Town Center, and a free bed.'),
        use: setDown,
      },
      hooks: {
        *moved(game, unit, self) {
          if (unit === self) yield* offerBed(game, self, 'Stay mounted');
        },
      },
    },
    immune,
    {
      id: 'bolt',
      title: 'Bolt',
      kind: 'reaction',
      text: 'When Zeds or Looters attack his space and no fighter but he and his rider is there, the two may retreat 1 space toward Town Center without a fight.',
      hooks: {
        *encounter(game, { space, attacking }, self) {
          const party = withRiders(game, [self]);
          const isAlone = self.at === space && fightersAt(game, space).every((unit) => party.includes(unit));
          if (attacking || !isAlone || space === 'center') return;
          const question = {
            rule: id,
            prompt: 'General Lee may bolt toward town, without a fight.',
            pass: 'Stand and fight',
            space,
            unit: self.id,
          };
          if (yield* agree(game, question, ['bolt', 'Bolt'])) yield* retreat(game, [self], 'inward', id);
        },
      },
    },
  ],
};

import { listen } from '../../kernel/listener';
import { shuffled } from '../../kernel/random';
import { tell } from '../../kernel/report';
import { entryFor } from '../../rules/entry';
import type { Pack } from '../../rules/pack';
import { levelTwo } from '../level-2/pack';
import { RUMOR_AIMS } from './aims';
import { RUMORS, rumorById } from './all-rumors';
import { blindTo, revealAwaited, revealRumor } from './discovery';
import { placeRumors, rumorDoubts, sayWhereabouts, writeRumors } from './in-positions';
import { bequeath, giveRumor } from './items';
import { spreadRumor } from './placing';
import { redealRumors, rumorProblems } from './stack';
import { useRumor } from './use-rumor';
import { hiddenRumorAt, moveRumor, rumorMillOf, rumorsThatAre, whereIs } from './whereabouts';

declare module '../../rules/view' {
  interface View {
    /** Face down in the stack. */
    rumorsLeft: number;
  }

  interface Piece {
    /** The rumors attached to it. */
    rumors: string[];
  }

  interface SpaceView {
    hiddenRumor: boolean;
    /** Revealed Place rumors. */
    locations: string[];
  }
}

declare module '../../rules/entry' {
  interface Entry {
    rumorType?: keyof typeof LABELS;
  }
}

const LABELS = { attach: 'Attach', place: 'Place', secure: 'Secure' };

const mill = listen(
  { id: 'rumor.setup', title: 'Rumor Mill' },
  {
    inHand: (game) => rumorsThatAre(game, 'hand').map((id) => ({ kind: 'rumor', id })),
    equipment: (game, unit) => rumorsThatAre(game, 'held', unit.id),
    inVain: blindTo,
    reachedCamp: spreadRumor,
    *phaseStart(game, phase) {
      if (phase === 'action') yield* revealAwaited(game);
    },
    fallen: (game, { unit, from }) => bequeath(game, unit, from),
    *lostFromHand(game, { card, rule }) {
      if (card.kind !== 'rumor') return;
      moveRumor(game, card.id, { is: 'box' });
      tell(game, rule, `${rumorById(card.id).title} leaves the game.`);
    },
  },
);

export const rumorMill: Pack = {
  id: 'rumors',
  title: 'Rumor Mill',
  chosenIn: 'modules',
  needs: [levelTwo],
  worksWith: ['research'],
  entries: [...RUMORS.values()].map((rumor) => ({
    ...entryFor('rumor', LABELS[rumor.type], rumor),
    rumorType: rumor.type,
  })),
  listeners: [mill, ...[...RUMORS.values()].map((rumor) => rumor.listener)],
  aims: RUMOR_AIMS,
  actions: { 'reveal-rumor': revealRumor, 'give-rumor': giveRumor, 'use-rumor': useRumor },
  state: {
    key: 'rumors',
    schema(z) {
      const somewhere = z.looseObject({ is: z.enum(['hidden', 'placed', 'held']), on: z.string() });
      const whereabouts = z.union([somewhere, z.strictObject({ is: z.enum(['hand', 'box']) })]);
      const ids = z.array(z.string());
      return z.looseObject({ stack: ids, out: z.record(z.string(), whereabouts), given: z.optional(ids) });
    },
    start: ({ world }) => ({ stack: shuffled(world, [...RUMORS.keys()]), out: {} }),
    disguise: redealRumors,
  },
  problems: rumorProblems,
  position: {
    keys(z) {
      const ids = z.array(z.string());
      return { rumors: z.record(z.string(), z.string()), rumorStack: ids, rumorPool: ids, faceDown: ids };
    },
    layOut: placeRumors,
    write: writeRumors,
  },
  doubts: rumorDoubts,
  view: {
    table: ({ world }) => ({ rumorsLeft: world.rumors?.stack.length ?? 0 }),
    piece: (game, unit) => ({ rumors: rumorsThatAre(game, 'held', unit.id) }),
    space: (game, place) => ({
      hiddenRumor: hiddenRumorAt(game, place) !== undefined,
      locations: rumorsThatAre(game, 'placed', place),
    }),
  },
  summary: {
    table(game) {
      const ids = game.world.rumors ? [...RUMORS.keys()] : [];
      return {
        rumors: Object.fromEntries(
          ids.map((id) => [
            id,
            sayWhereabouts(whereIs(game, id) ?? (rumorMillOf(game).stack.includes(id) ? undefined : { is: 'box' })),
          ]),
        ),
      };
    },
  },
};

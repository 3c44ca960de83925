import { count } from '../../kernel/english';
import type { Game } from '../../kernel/game';
import { listen } from '../../kernel/listener';
import { entryFor } from '../../rules/entry';
import type { AimRule } from '../../rules/missions/aim';
import type { Pack } from '../../rules/pack';
import { lowerInfection } from '../../rules/resources';
import { levelTwo } from '../level-2/pack';
import { RESEARCH_CARDS } from './all-research';
import { hasSucceeded, researchAction } from './attempt';
import { dealResearch, redealResearch, researchProblems } from './deck';
import { currentResearch, partsOf, progressOf, type ResearchProgress } from './progress';
import { PARTS } from './super-weapon';

export interface ResearchView {
  current: string;
  /** The die roll and the Supplies that the next card needs. */
  target: number;
  supplyCost: number;
  cardsLeft: number;
  succeededThisRound: boolean;
  /** Entries of the kind `part`. */
  parts: string[];
  antidote: 'none' | 'component' | 'ready';
}

declare module '../../rules/view' {
  interface View {
    research: ResearchView | null;
  }
}

declare module '../../rules/position' {
  interface Position {
    research?: Partial<Omit<ResearchProgress, 'revealed'> & { current: string }>;
  }

  interface Summary {
    research: { current: string | null };
  }
}

declare module '../../rules/missions/aim' {
  interface AimFields {
    /** So many cards beyond the first are revealed, or this one is. */
    research: { count?: number; card?: string };
  }
}

const researchAim: AimRule<'research'> = {
  when: 'any-time',
  fields: (z) => ({ count: z.optional(z.int()), card: z.optional(z.string()) }),
  title: (_, { count: need = 1, card }) =>
    card ? `Reach ${RESEARCH_CARDS.get(card)?.title ?? card} in Research` : `Reveal ${count(need, 'Research card')}`,
  measure(game, { count: need = 1, card }) {
    const [, ...found] = progressOf(game).revealed;
    const holds = card ? found.includes(card) : found.length >= need;
    return { holds, final: holds, progress: card ? undefined : [found.length, need] };
  },
  problem(game, { count: need = 1, card }) {
    const { deck } = progressOf(game);
    if (card) return !deck.includes(card) && `A goal names "${card}", which is not in the Research deck.`;
    return deck.length < need && `A goal asks for ${count(need, 'Research card')}, and the deck has ${deck.length}.`;
  },
  rest(game, aim) {
    const { count: need = 1, card, ...head } = aim;
    const [, ...found] = progressOf(game).revealed;
    if (card) return found.includes(card) ? { ...head, count: 0 } : aim;
    return { ...head, count: Math.max(0, need - found.length) };
  },
};

const STAGE_LABELS = { start: 'Starting', early: 'Early', late: 'Late', breakthrough: 'Breakthrough' };
const ANTIDOTE = ['none', 'component', 'ready'] as const;

const currentOf = ({ world }: Game) => world.research?.revealed.at(-1);

const laboratory = listen(
  { id: 'research.deck', title: 'Research' },
  {
    researchCards: () => RESEARCH_CARDS,
    equipment: (game) => [...partsOf(game), currentResearch(game).id],
    *phaseEnd(game, phase) {
      if (phase === 'organization' && progressOf(game).antidote === 'ready') lowerInfection(game, 1, 'antidote');
    },
    legacies: (game) => [
      ...(progressOf(game).antidote === 'ready' ? ['The Antidote exists, and its formula has left town.'] : []),
      ...(partsOf(game).length > 0
        ? [`The Laboratory built ${count(partsOf(game).length, 'Super Weapon part')}.`]
        : []),
    ],
    score: (game) => [
      { label: 'The Antidote', points: Number(progressOf(game).antidote === 'ready') },
      { label: 'Super Weapon parts', points: partsOf(game).length },
    ],
  },
);

function viewResearch(game: Game): ResearchView {
  const { id: current, target, supplyCost } = currentResearch(game);
  const { deck, parts, antidote } = progressOf(game);
  const succeededThisRound = hasSucceeded(game);
  return { current, target, supplyCost, cardsLeft: deck.length, succeededThisRound, parts: [...parts], antidote };
}

export const research: Pack = {
  id: 'research',
  title: 'Research',
  needs: [levelTwo],
  rooms: ['office', 'laboratory'],
  entries: [
    ...[...RESEARCH_CARDS.values()].map((card) =>
      entryFor('research', `${STAGE_LABELS[card.stage]} Research`, card, [
        ['The next card needs', `${card.target} or more`],
        ['Supplies for each try', String(card.supplyCost)],
      ]),
    ),
    ...[...PARTS.values()].map((part) => entryFor('part', 'Super Weapon part', part)),
  ],
  listeners: [
    laboratory,
    ...[...RESEARCH_CARDS.values()].map((card) =>
      listen(card, card.hooks ?? {}, (game) => currentOf(game) === card.id),
    ),
    ...[...PARTS.values()].map((part) => listen(part, part.hooks, (game) => partsOf(game).includes(part.id))),
  ],
  aims: { research: researchAim },
  actions: { research: researchAction },
  state: {
    key: 'research',
    schema(z) {
      const ids = z.array(z.string());
      return z.looseObject({ revealed: ids, deck: ids, parts: ids, antidote: z.enum(ANTIDOTE) });
    },
    start: dealResearch,
    disguise: redealResearch,
  },
  problems: researchProblems,
  position: {
    keys(z) {
      const ids = z.optional(z.array(z.string()));
      const antidote = z.optional(z.enum(ANTIDOTE));
      return { research: z.strictObject({ current: z.optional(z.string()), deck: ids, parts: ids, antidote }) };
    },
    layOut({ world }, position) {
      if (!position.research) return;
      const { current = 'research-begins', parts = [], antidote = 'none' } = position.research;
      const deck = position.research.deck ?? world.research?.deck.filter((id) => id !== current) ?? [];
      world.research = { revealed: [current], deck, parts, antidote };
    },
    write(game) {
      const { deck, parts, antidote } = progressOf(game);
      return { research: { current: currentOf(game), deck, parts, antidote } };
    },
  },
  view: { table: (game) => ({ research: game.world.research ? viewResearch(game) : null }) },
  summary: { table: (game) => ({ research: { current: currentOf(game) ?? null } }) },
};

import { disclose } from '../../../kernel/report';
import type { UnitKind } from '../../../rules/definitions';
import { isFighter } from '../../../rules/roles';
import { closeCombat } from '../../level-1/effects/shared-abilities';

declare module '../../../rules/world' {
  interface RoundNotes {
    nextEventSeen?: boolean;
  }
}

const id = 'agent-wright';

export const agentWright: UnitKind = {
  id,
  title: 'Special Agent Wright',
  shortName: 'Wright',
  icon: 'spy',
  role: 'hero',
  strength: [4, 2],
  hits: [1, 1],
  move: 4,
  traits: ['scientist', 'hardy', 'catacomb-pass'],
  summary: 'A federal agent who fights well, and can see the next Event card.',
  abilities: [
    {
      id: 'support-team',
      title: 'Support Team',
      kind: 'passive',
      text: 'She has 1 shift in every fight and every shot.',
      hooks: { ...closeCombat.hooks, shotShift: (_, { shooter }, self) => shooter === self && 1 },
    },
    {
      id: 'inside-information',
      title: 'Inside Information',
      kind: 'action',
      text: '1 Action: see the next Event card, which stays on top of the deck.',
      power: {
        cost: { actions: 1 },
        check: (game) =>
          game.world.thisRound.nextEventSeen
            ? 'She has already seen the next Event card.'
            : game.world.events.length === 0 && 'No Event card is left.',
        *use(game, self) {
          const [next] = game.world.events;
          game.world.thisRound.nextEventSeen = true;
          disclose(
            game,
            id,
            `The next Event card is ${typeof next === 'string' ? game.rules.events.get(next)?.title : 'a quiet one'}.`,
            [self],
          );
        },
      },
      always: {
        foreseen(game) {
          const [next] = game.world.events;
          return !!game.world.thisRound.nextEventSeen && typeof next === 'string' && { kind: 'event', id: next };
        },
      },
    },
    {
      id: 'triage',
      title: 'Triage',
      kind: 'passive',
      text: "With her in a Hospital office, every fighter's saving roll gets +1.",
      hooks: { saveBonus: (_, unit, self) => self.at === 'office' && isFighter(unit) && 1 },
    },
  ],
};

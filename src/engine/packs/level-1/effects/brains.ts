import type { EventCard } from '../../../rules/definitions';
import { raiseInfection } from '../../../rules/resources';
import { advance } from '../../../rules/round/advance';
import { stillAt } from '../../../rules/units';

export const brains = (card: Pick<EventCard, 'id' | 'act'>, infection: number): EventCard => ({
  ...card,
  title: 'BRAINS!',
  kind: 'special',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 0, zeds: ['all'], actions: 0 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: `Infection +${infection}, and no Actions. All Zeds advance, and again after each fight won.`,
  text: `This round has only a Zeds Phase and an Organization Phase. Infection rises by ${infection}, then every track activates, in the order you choose. Zeds who win a fight advance again at once, for as long as they go on fighting and winning.`,
  ruling:
    'The source leaves open what else survives of the round. Here Looters and escorts do not move, Spreaders add no Infection, and order is restored as usual.',
  phase: 'zeds',
  skips: ['prfn', 'infection', 'eat', 'action'],
  atStart: (game) => raiseInfection(game, infection, card.id),
  hooks: {
    frenzy: () => true,
    zedsWon: (game, { zeds, space }) => advance(game, stillAt(zeds, space), card.id),
  },
});

import type { Tutorial } from './prompt';

export const LAST_TRAIN: Tutorial = {
  prompts: [
    {
      id: 'first-boarding',
      title: 'All aboard',
      say: '*Refugees* cannot fight, and walk 1 space at a time. A train takes one party, and getting it aboard costs 1 Action.',
      rule: 'train.refugees',
      due({ did, pieces, phase, eventActions }) {
        const train = pieces.find(
          ({ side, at }) => side && pieces.some((other) => other.role === 'refugees' && other.at === at),
        );
        const isFirst = !did('refugees.arrive') && !pieces.some(({ aboard }) => aboard);
        const canPay = phase === 'action' && eventActions > 0;
        return (
          isFirst &&
          canPay &&
          train && { ask: `Tap ${train.name}, then a party of Refugees on its space.`, piece: train.id }
        );
      },
    },
    {
      id: 'first-rescue',
      title: 'Bring them home',
      say: 'One move takes them all the way. In Town Center they enter the *Camp*, and the train turns for free, ready for the next party.',
      rule: 'train.center',
      due({ did, pieces, canGo }) {
        const train = pieces.find(({ id }) => pieces.some(({ aboard }) => aboard === id) && canGo(id, 'center'));
        return (
          !did('refugees.arrive') &&
          train && { ask: `Take ${train.name} to Town Center.`, piece: train.id, place: 'center' }
        );
      },
    },
    {
      id: 'second-party',
      title: 'Fetch the next',
      say: 'Each party takes a trip: *out*, *turn*, *board* and *home*, for 1 Action each. Both trains have work to do, and the Zeds will not wait.',
      rule: 'train.direction',
      due({ did, round, pieces, spaces, canGo }) {
        const trains = pieces.filter(({ side }) => side);
        if (round > 1 || !did('refugees.arrive') || trains.some(({ at }) => at !== 'center')) return false;
        const waiting = spaces.filter(({ id }) => pieces.some(({ role, at }) => role === 'refugees' && at === id));
        for (const train of trains.toReversed()) {
          const place = waiting.find(({ id }) => canGo(train.id, id));
          if (place) return { ask: `Tap ${train.name}, then ${place.name}.`, piece: train.id, place: place.id };
        }
        return false;
      },
    },
    {
      id: 'first-movements',
      title: 'Before the Zeds move',
      say: 'In *PRFN*, a *Movement* pays for boarding, turning or moving a train, as an Action would. Any that you do not spend so must walk Refugees 1 space.',
      rule: 'train.cost',
      point: 'actions',
      due: ({ phase, refugeeMoves }) => phase === 'prfn' && refugeeMoves > 0,
    },
  ],
};

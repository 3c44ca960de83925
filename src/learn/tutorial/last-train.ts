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
        return isFirst && canPay && train && { ask: `Tap ${train.name}, then Refugees beside it.`, piece: train.id };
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
      id: 'first-movements',
      title: 'Before the Zeds move',
      say: 'In *PRFN*, a Movement pays for boarding, or for moving or turning a train, just as an Action would. Use them on whoever the Zeds will reach first.',
      rule: 'train.cost',
      point: 'actions',
      due: ({ phase, refugeeMoves }) => phase === 'prfn' && refugeeMoves > 0,
    },
  ],
};

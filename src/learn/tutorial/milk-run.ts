import type { Facts, Part, Task, Tutorial } from './prompt';

const LATER: Part[] = ['phases', 'event', 'chaos', 'trains'];

const FORECAST_FROM = 4;

/** Leads one train through its whole second trip: turn, home, and out again. */
function nextLeg({
  did,
  canGo,
  log,
  round,
  pieces,
  spaces,
  eventActions,
  refugeeMoves,
  phase,
}: Facts): Task | undefined {
  const lastOf = (rule: string) => log.findLastIndex((line) => line.rule === rule);
  const hasReloaded = did('train.center') && lastOf('train.station') > lastOf('train.center');
  if (hasReloaded || round >= FORECAST_FROM) return undefined;

  const isHeld = (place: string) =>
    pieces.some(({ at, role }) => at === place && (role === 'zed' || role === 'super-zed')) ||
    spaces.some(({ id, markers }) => id === place && markers.includes('chaos'));
  const stations = spaces.filter(({ id, station }) => station && !isHeld(id));
  const trains = pieces.filter(({ side }) => side);

  if (did('train.center')) {
    for (const { id: piece, name } of trains.filter(({ at }) => at === 'center')) {
      const station = stations.find(({ id }) => canGo(piece, id));
      if (station) return { ask: `Send ${name} out to ${station.name}.`, piece, place: station.id };
    }
    return undefined;
  }
  const inbound = trains.find(({ id }) => canGo(id, 'center'));
  if (inbound) return { ask: `Take ${inbound.name} home to Town Center.`, piece: inbound.id, place: 'center' };

  const waiting = trains.find(({ side, at }) => side === 'departure' && stations.some(({ id }) => id === at));
  const canPay = (phase === 'prfn' ? refugeeMoves : eventActions) > 0;
  if (did('train.turn') || !canPay || !waiting) return undefined;
  return { ask: `Tap ${waiting.name}, then Turn inbound.`, piece: waiting.id };
}

export const MILK_RUN: Tutorial = {
  forecastFrom: FORECAST_FROM,
  veiled: ({ round, did }) => (round > 1 ? [] : did('fight.attack') ? LATER : [...LATER, 'infection']),
  prompts: [
    {
      id: 'first-station',
      title: 'Fill the stores',
      say: 'The town needs Supplies and Ammo by dawn. A train that stops at a *Station* on its way out earns what the orange flag shows.',
      rule: 'train.station',
      due: ({ did, canGo }) =>
        !did('train.station') &&
        canGo('wh-cargo', 'forest-3') && {
          ask: 'Tap the train WH-Cargo, then The Farm.',
          piece: 'wh-cargo',
          place: 'forest-3',
        },
    },
    {
      id: 'first-fight',
      title: 'Hold them off',
      say: 'The green *Zeds* walk inward. If they break into *Town Center*, the town falls. Walk into them to fight: you see the odds first.',
      rule: 'fight.attack',
      due({ round, did, canGo, pieces }) {
        const zed = pieces.find(({ role, at }) => role === 'zed' && canGo('deputy-schmidt', at));
        const ask = 'Tap Deputy Schmidt, then the ringed Zeds.';
        return round === 1 && !did('fight.attack') && zed && { ask, piece: 'deputy-schmidt', place: zed.at };
      },
    },
    {
      id: 'first-actions',
      title: 'Spend your Actions',
      say: 'Most orders cost 1 *Action*, and none is kept for later. From the next round on, you get one of your own beside the card’s.',
      rule: 'action.pay',
      point: 'actions',
      due: ({ round, canGo }) =>
        round === 1 &&
        (canGo('express-bv', 'mountain-4')
          ? { ask: 'For Ammo, tap Express-BV, then Lucky Strike Mine.', piece: 'express-bv', place: 'mountain-4' }
          : { ask: 'When you are done, tap End phase.' }),
    },
    {
      id: 'first-round',
      title: 'A new round',
      say: 'An *Event card* runs each round. First comes *PRFN*, where its Movements move Refugees or trains. Then Infection is checked, the town eats, the Zeds advance, and you act.',
      rule: 'round.sequence',
      point: 'phases',
      due: ({ round }) => round > 1,
    },
    {
      id: 'second-load',
      title: 'Another load',
      say: 'A train earns nothing by waiting at a Station. *Turn* it, run it *home* to Town Center, and send it out again. Each step costs 1 Action or Movement.',
      rule: 'train.station',
      due: nextLeg,
    },
    {
      id: 'first-dangers',
      title: 'Two slow dangers',
      say: 'Fights raise *Infection*, which makes new Zeds rise. Zeds leave *Chaos* on named spaces: if a marker is needed and none is left, the town falls.',
      rule: 'end.lose',
      point: 'stock',
      due: ({ round }) => round > 2,
    },
    {
      id: 'first-forecast',
      title: 'What may happen',
      say: 'From now on a tag on the board warns of a harm. This *Forecast* is its chance before you next act, if you ended the phase now. Good orders bring it down.',
      due: ({ round }) => round >= FORECAST_FROM,
    },
  ],
};

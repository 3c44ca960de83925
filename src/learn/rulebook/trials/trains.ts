import {
  BV,
  board,
  civilians,
  drive,
  END,
  PIAZZA,
  refugees,
  refused,
  step,
  TRAINS,
  type Trial,
  trial,
  turn,
  WH,
  walk,
  zed,
} from './trial';

export const TRAIN_TRIALS: Record<string, Trial> = {
  'modules.setup': {
    task: 'This game has Freight Trains without Rumor Mill. Walk the Refugees into Town Center: they reach the Camp, and no rumor appears.',
    scenario: {
      setup: { level: 2, modules: ['trains'] },
      position: { actions: 3, units: { ...TRAINS, r: refugees('forest-0'), z: zed('forest-5') } },
      script: [step(walk('r', 'center'), { 'units.r.at': 'camp' })],
    },
  },
  'train.setup': trial(
    'Both trains wait in Town Center, orange side up. Tap one, then a lit space, and send it on its way.',
    { units: TRAINS },
    [step(drive(WH, 'forest-2'), { 'units.wh-cargo.at': 'forest-2', 'units.express-bv.side': 'departure' })],
  ),
  'train.unit': trial(
    'Tall-Mart stands on Forest 2 and pays for a Player unit. Drive WH-Cargo there and end the phase: the train alone collects.',
    { units: TRAINS, rumors: { 'tall-mart': 'placed:forest-2' } },
    [step(drive(WH, 'forest-2'), { supplies: 0 }), step(END, { supplies: 2 }, 'supplies')],
  ),
  'train.line': trial(
    'Try to send WH-Cargo to the Campground, on the Mountain track. Then send the train that belongs there.',
    { units: TRAINS },
    [
      refused(drive(WH, 'mountain-2'), 'train.line'),
      step(drive(BV, 'mountain-2'), { 'units.express-bv.at': 'mountain-2' }),
    ],
  ),
  'train.cost': trial(
    'It is the PRFN phase, with 2 Refugee Movements. Move WH-Cargo one space, then all the way to Forest 6. Each move costs one.',
    { phase: 'prfn', actions: 0, refugeeMoves: 2, units: TRAINS },
    [step(drive(WH, 'forest-0'), { refugeeMoves: 1 }), step(drive(WH, 'forest-6'), { refugeeMoves: 0 })],
  ),
  'train.direction': trial(
    'WH-Cargo shows Departure, so it will not back up to Forest 1. Express-BV shows Arrival: bring it in to East Side.',
    { units: { [WH]: { at: 'forest-2' }, [BV]: { at: 'mountain-3', side: 'arrival' } } },
    [
      refused(drive(WH, 'forest-1'), 'train.direction'),
      step(drive(BV, 'mountain-0'), { 'units.express-bv.at': 'mountain-0' }),
    ],
  ),
  'train.turn': trial(
    'Try to turn both trains. WH-Cargo stands on Chaos and cannot; Express-BV does it for 1 Action.',
    { units: { [WH]: { at: 'forest-3' }, [BV]: { at: 'mountain-3' } }, markers: { 'forest-3': ['chaos'] } },
    [refused(turn(WH), 'train.turn'), step(turn(BV), { 'units.express-bv.side': 'arrival', actions: 2 })],
  ),
  'train.center': trial(
    'Bring WH-Cargo home to Town Center with Captain Piazza aboard. It turns orange again for free.',
    { units: { [WH]: { at: 'forest-4', side: 'arrival' }, [PIAZZA]: { at: 'forest-4' } } },
    [step(drive(WH, 'center', PIAZZA), { 'units.wh-cargo.side': 'departure', actions: 2 })],
  ),
  'train.station': trial(
    'Stop WH-Cargo at The Farm for 3 Supplies. Then stop Express-BV, which is on its way home, at the Mine: no Ammo.',
    { units: { [WH]: { at: 'center' }, [BV]: { at: 'mountain-6', side: 'arrival' } } },
    [step(drive(WH, 'forest-3'), { supplies: 3 }), step(drive(BV, 'mountain-4'), { ammo: 0 })],
  ),
  'train.zeds-stop': trial(
    'The Farm lies beyond the Zeds, out of reach. Drive into them instead, with the Civilians aboard, and watch them attack.',
    { units: { [WH]: { at: 'center' }, c: civilians('center'), z: zed('forest-2', 3, 1) } },
    [refused(drive(WH, 'forest-3'), 'train.zeds-stop'), step(drive(WH, 'forest-2', 'c'), { 'units.z.at': 'forest-3' })],
    [5, 5],
  ),
  'train.pinned': trial(
    'Try to turn WH-Cargo among the Zeds. Then walk the Civilians in to drive them off, and try again.',
    { units: { [WH]: { at: 'forest-1' }, c: civilians('forest-0'), z: zed('forest-1', 3, 1) } },
    [
      refused(turn(WH), 'train.pinned'),
      step(walk('c', 'forest-1'), { 'units.z.at': 'forest-2' }),
      step(turn(WH), { 'units.wh-cargo.side': 'arrival' }),
    ],
    [5, 5],
  ),
  'train.no-entry': trial(
    'Try to reach The Farm past the No Entry marker. End the phase to let the marker expire, and go again.',
    { units: TRAINS, markers: { 'forest-2': ['no-entry'] } },
    [
      refused(drive(WH, 'forest-3'), 'train.no-entry'),
      step(END, { round: 2 }),
      step(drive(WH, 'forest-3'), { supplies: 3 }),
    ],
  ),
  'train.chaos': trial(
    'The Mall District is in Chaos, which would stop the Civilians on foot. Put them on WH-Cargo and ride through to Forest 2.',
    { units: { [WH]: { at: 'center' }, c: civilians('center') }, markers: { 'forest-0': ['chaos'] } },
    [step(drive(WH, 'forest-2', 'c'), { 'units.c.at': 'forest-2' })],
  ),
  'train.bridge': trial(
    'Try to send Express-BV to the University. Then have the Civilians start the Ferry, and cross without stopping.',
    {
      infection: 6,
      units: { [BV]: { at: 'center' }, c: civilians('suburbs-0') },
      markers: { 'suburbs-1': ['destroyed-bridge'] },
    },
    [
      refused(drive(BV, 'suburbs-4'), 'train.bridge'),
      step({ type: 'ferry', unit: 'c' }, { 'markers.suburbs-1': ['ferry'] }),
      step(drive(BV, 'suburbs-4'), { infection: 2 }),
    ],
  ),
  'train.passengers': trial(
    'Three units want a lift to St. Thomas. Tap WH-Cargo, then the units: only two get a seat, and they ride for free.',
    {
      units: {
        [WH]: { at: 'center' },
        [PIAZZA]: { at: 'center' },
        c: civilians('center'),
        d: civilians('center', 2, 1),
      },
    },
    [
      refused(drive(WH, 'forest-4', PIAZZA, 'c', 'd'), 'train.passengers'),
      step(drive(WH, 'forest-4', PIAZZA, 'c'), { 'units.c.at': 'forest-4', actions: 2 }),
    ],
  ),
  'train.no-ride': trial(
    'Tap WH-Cargo and try to seat the National Guard. Then take Captain Piazza to The Farm instead.',
    { units: { [WH]: { at: 'center' }, 'national-guard': { at: 'center' }, [PIAZZA]: { at: 'center' } } },
    [
      refused(drive(WH, 'forest-3', 'national-guard'), 'train.no-ride'),
      step(drive(WH, 'forest-3', PIAZZA), { 'units.captain-piazza.at': 'forest-3' }),
    ],
  ),
  'train.stacking': trial(
    'The Farm has room for one more fighter. Try to bring both units from town by train, then just one.',
    {
      units: {
        [WH]: { at: 'center' },
        [PIAZZA]: { at: 'center' },
        c: civilians('center'),
        d: civilians('forest-3', 2, 1),
      },
    },
    [
      refused(drive(WH, 'forest-3', PIAZZA, 'c'), 'train.stacking'),
      step(drive(WH, 'forest-3', 'c'), { 'units.c.at': 'forest-3' }),
    ],
  ),
  'train.refugees': trial(
    'Tap the Refugees and board them, for 1 Action. Then drive WH-Cargo home for another: five spaces of walking saved.',
    { units: { [WH]: { at: 'forest-4', side: 'arrival' }, r: refugees('forest-4') }, stories: [{ track: 'forest' }] },
    [step(board(WH, 'r'), { actions: 2 }), step(drive(WH, 'center'), { 'units.r.at': 'camp', actions: 1 })],
  ),
  'train.cover': trial(
    'The Zeds attack The Farm next round. Park WH-Cargo there and end the phase: the fight has one shift for The Farm and one for the train.',
    { units: { [WH]: { at: 'center' }, c: civilians('forest-3'), z: zed('forest-4') }, events: [{ zeds: ['forest'] }] },
    [step(drive(WH, 'forest-3'), { supplies: 3 }), step(END, { 'units.z.at': 'forest-4', 'units.c.hits': 1 })],
    [3, 4],
  ),
  'train.no-retreat': trial(
    'End the phase. The Zeds beat the Civilians, who fall back. The train stays where it is.',
    {
      actions: 0,
      units: { [WH]: { at: 'forest-2' }, c: civilians('forest-2'), z: zed('forest-3', 8, 4) },
      events: [{ zeds: ['forest'] }],
    },
    [step(END, { 'units.c.at': 'forest-1', 'units.wh-cargo.at': 'forest-2' })],
    [3, 4],
  ),
  'train.destroyed': trial(
    'End the phase twice. The Zeds walk in on WH-Cargo and do it no harm. When they walk on, it is lost.',
    {
      actions: 0,
      units: { [WH]: { at: 'forest-2' }, z: zed('forest-3') },
      events: [{ zeds: ['forest'] }, { zeds: ['forest'] }],
    },
    [step(END, { 'units.wh-cargo.at': 'forest-2' }), step(END, { 'units.wh-cargo.at': 'gone' })],
  ),
  'train.order': trial(
    'Drive Express-BV into the Chaos at the Campground and end the phase. The marker goes, and Infection rises by 1.',
    { units: TRAINS, markers: { 'mountain-2': ['chaos'] } },
    [step(drive(BV, 'mountain-2'), { chaosPool: 9 }), step(END, { chaosPool: 10, infection: 1 })],
  ),
};

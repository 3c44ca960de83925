import {
  BV,
  board,
  civilians,
  drive,
  END,
  forage,
  give,
  PIAZZA,
  refugees,
  refused,
  shoot,
  step,
  TRAINS,
  type Trial,
  trial,
  turn,
  WH,
  walk,
  zed,
} from './trial';

/** Positions for the answers that a page's own trial does not show. */
export const TRAIN_CASES: Record<string, Trial> = {
  'modules.setup~level': {
    task: 'A new game at Level II, the lowest that takes the modules. Both trains wait in town, and the rumors are in their stack. Send one out.',
    scenario: {
      setup: { level: 2, modules: ['trains', 'rumors'], seed: 1 },
      script: [
        {
          expect: {
            'units.wh-cargo.at': 'center',
            'units.express-bv.at': 'center',
            'units.wh-cargo.side': 'departure',
            'units.express-bv.side': 'departure',
            'rumors.tall-mart': 'stack',
          },
        },
        step(drive(WH, 'forest-0'), { 'units.wh-cargo.at': 'forest-0' }),
      ],
    },
  },
  'train.unit~idle': trial(
    'Try to have WH-Cargo shoot, Forage, build, or take the Siren from Captain Piazza. It does none of it.',
    {
      ammo: 2,
      supplies: 2,
      units: { [WH]: { at: 'forest-3' }, [PIAZZA]: { at: 'forest-3' }, z: zed('forest-4') },
      rumors: { 'zeds-siren': 'held:captain-piazza' },
    },
    [
      refused(shoot(WH, 'z'), 'train.unit'),
      refused(forage(WH), 'train.unit'),
      refused({ type: 'barricade', unit: WH }, 'train.unit'),
      refused(give('zeds-siren', WH), 'rumor.attach'),
    ],
  ),
  'train.unit~no-fight': trial(
    'Drive the empty WH-Cargo into the Zeds on Forest 2. No dice are rolled, and nobody is hurt.',
    { units: { ...TRAINS, z: zed('forest-2') } },
    [step(drive(WH, 'forest-2'), { 'units.z.hits': 0, 'units.wh-cargo.at': 'forest-2', infection: 0 })],
  ),
  'train.unit~unguarded': trial(
    'End the phase. The Zeds walk in on the Refugees, and the train beside them is no help.',
    {
      units: { [WH]: { at: 'forest-1' }, r: refugees('forest-1'), z: zed('forest-2') },
      events: [{ zeds: ['forest'] }],
    },
    [step(END, { 'units.r.at': 'cemetery', infection: 2 }, 'roll')],
    [1],
  ),
  'train.line~switch': trial(
    'Try to send WH-Cargo from the Forest straight to the Highway. It takes two moves, with a stop in Town Center.',
    { units: { [WH]: { at: 'forest-2', side: 'arrival' } } },
    [
      refused(drive(WH, 'highway-1'), 'train.center'),
      step(drive(WH, 'center'), { actions: 2 }),
      step(drive(WH, 'highway-1'), { actions: 1 }),
    ],
  ),
  'train.line~tunnel': {
    task: 'Try to send either train into the tunnel.',
    scenario: {
      setup: { level: 4, modules: ['trains'] },
      position: { actions: 3, units: TRAINS },
      script: [refused(drive(WH, 'tunnel-0'), 'train.line'), refused(drive(BV, 'tunnel-0'), 'train.line')],
    },
  },
  'train.line~start': trial(
    'Try to send WH-Cargo to the Forest’s Start space. Forest 6 is as far as it goes.',
    { units: TRAINS },
    [
      refused(drive(WH, 'forest-start'), 'train.line'),
      step(drive(WH, 'forest-6'), { 'units.wh-cargo.at': 'forest-6' }),
    ],
  ),
  'train.cost~either': trial(
    'Move WH-Cargo for your Refugee Movement. Then end the PRFN phase and move Express-BV for an Action.',
    { phase: 'prfn', refugeeMoves: 1, units: TRAINS },
    [
      step(drive(WH, 'forest-6'), { refugeeMoves: 0, actions: 3 }),
      step(END, { phase: 'action', actions: 3 }),
      step(drive(BV, 'mountain-3'), { actions: 2 }),
    ],
  ),
  'train.turn~where': trial(
    'Express-BV cannot turn in Town Center. Stop it at the Mine, where it stays orange. Then turn WH-Cargo, out on Forest 2, there and back.',
    { units: { [WH]: { at: 'forest-2' }, [BV]: { at: 'center' } } },
    [
      refused(turn(BV), 'train.turn'),
      step(drive(BV, 'mountain-4'), { 'units.express-bv.side': 'departure' }),
      step(turn(WH), { 'units.wh-cargo.side': 'arrival', actions: 1 }),
      step(turn(WH), { 'units.wh-cargo.side': 'departure', actions: 0 }),
    ],
  ),
  'train.station~all': trial(
    'Visit all four Stations: the Power Plant with WH-Cargo and the Mine with Express-BV, then by way of town The Farm and the University.',
    { actions: 6, infection: 6, units: TRAINS },
    [
      step(drive(WH, 'highway-3'), { actions: 7 }),
      step(drive(BV, 'mountain-4'), { ammo: 2 }),
      { do: turn(WH) },
      { do: drive(WH, 'center') },
      step(drive(WH, 'forest-3'), { supplies: 3 }),
      { do: turn(BV) },
      { do: drive(BV, 'center') },
      step(drive(BV, 'suburbs-4'), { infection: 2 }),
    ],
  ),
  'train.station~passing': trial('Drive WH-Cargo past The Farm to Forest 4. No Supplies.', { units: TRAINS }, [
    step(drive(WH, 'forest-4'), { supplies: 0 }),
  ]),
  'train.station~staying': trial(
    'Stop WH-Cargo at The Farm for 3 Supplies, and end the phase. Next round there are still 3.',
    { units: TRAINS },
    [step(drive(WH, 'forest-3'), { supplies: 3 }), step(END, { round: 2, supplies: 3 })],
  ),
  'train.station~again': trial(
    'Stop WH-Cargo at The Farm. Turn it, bring it home, and send it to The Farm again.',
    { actions: 4, units: TRAINS },
    [
      step(drive(WH, 'forest-3'), { supplies: 3 }),
      { do: turn(WH) },
      { do: drive(WH, 'center') },
      step(drive(WH, 'forest-3'), { supplies: 6 }),
    ],
  ),
  'train.station~overrun': trial(
    'Zeds and Chaos hold The Farm. Drive WH-Cargo there all the same.',
    { units: { ...TRAINS, z: zed('forest-3') }, markers: { 'forest-3': ['chaos'] } },
    [step(drive(WH, 'forest-3'), { supplies: 3 })],
  ),
  'train.station~early': trial(
    'It is the PRFN phase. Send WH-Cargo to the Power Plant and end the phase: your 3 Actions have become 5.',
    { phase: 'prfn', refugeeMoves: 1, units: TRAINS },
    [{ do: drive(WH, 'highway-3') }, step(END, { phase: 'action', actions: 5 })],
  ),
  'train.zeds-stop~looters': trial(
    'Try to reach The Farm past the Looters. WH-Cargo gets only as far as their space.',
    { units: { ...TRAINS, l: { is: 'looters', at: 'forest-2' } } },
    [
      refused(drive(WH, 'forest-3'), 'train.zeds-stop'),
      step(drive(WH, 'forest-2'), { 'units.wh-cargo.at': 'forest-2' }),
    ],
  ),
  'train.pinned~both': trial(
    'Zeds stand on WH-Cargo’s space. Try to move it, and try to turn it.',
    { units: { [WH]: { at: 'forest-1' }, z: zed('forest-1') } },
    [refused(drive(WH, 'forest-3'), 'train.pinned'), refused(turn(WH), 'train.pinned')],
  ),
  'train.chaos~leaving': trial(
    'The Civilians are stuck in the Chaos at The Farm. Take them home on WH-Cargo.',
    {
      units: { [WH]: { at: 'forest-3', side: 'arrival' }, c: civilians('forest-3') },
      markers: { 'forest-3': ['chaos'] },
    },
    [step(drive(WH, 'center', 'c'), { 'units.c.at': 'center' })],
  ),
  'train.passengers~refugees': trial(
    'Board one Refugees unit. Then try to add the other, or Captain Piazza.',
    {
      units: {
        [WH]: { at: 'forest-4', side: 'arrival' },
        [PIAZZA]: { at: 'forest-4' },
        r: refugees('forest-4'),
        s: refugees('forest-4'),
      },
    },
    [
      { do: board(WH, 'r') },
      refused(board(WH, 's'), 'train.passengers'),
      refused(drive(WH, 'forest-1', PIAZZA), 'train.passengers'),
      step(drive(WH, 'forest-1'), { 'units.r.at': 'forest-1', 'units.s.at': 'forest-4' }),
    ],
  ),
  'train.passengers~midway': trial(
    'The Civilians on Forest 1 cannot hop on as WH-Cargo passes. Stop there, take them to The Farm with a second move, and have them Forage.',
    { units: { ...TRAINS, c: civilians('forest-1') } },
    [
      refused(drive(WH, 'forest-3', 'c'), 'train.passengers'),
      { do: drive(WH, 'forest-1') },
      step(drive(WH, 'forest-3', 'c'), { 'units.c.at': 'forest-3' }),
      step(forage('c'), { supplies: 4 }),
    ],
    [4],
  ),
  'train.no-ride~others': trial(
    'Try to put Petra’s Angels on WH-Cargo, or the other train.',
    { units: { ...TRAINS, 'petras-angels': { at: 'center' } } },
    [
      refused(drive(WH, 'forest-3', 'petras-angels'), 'train.no-ride'),
      refused(drive(WH, 'forest-3', BV), 'train.no-ride'),
    ],
  ),
  'train.no-ride~village': trial(
    'Try to take the Defiant Civilians or the Villagers out of St. Thomas by train.',
    {
      units: {
        [WH]: { at: 'forest-4', side: 'arrival' },
        c: { ...civilians('forest-4'), defiant: true },
        v: { is: 'villagers', at: 'forest-4' },
      },
    },
    [refused(drive(WH, 'center', 'c'), 'train.no-ride'), refused(board(WH, 'v'), 'train.no-ride')],
  ),
  'train.refugees~zeds': trial(
    'With the Refugees aboard, try to drive into the Zeds on Forest 2. Let them off, for free, and the train can go.',
    {
      units: {
        [WH]: { at: 'forest-4', side: 'arrival' },
        r: { ...refugees('forest-4'), aboard: WH },
        z: zed('forest-2'),
      },
    },
    [
      refused(drive(WH, 'forest-2'), 'train.refugees'),
      step({ type: 'leave-train', unit: 'r' }, { actions: 3 }),
      step(drive(WH, 'forest-2'), { 'units.r.at': 'forest-4' }),
    ],
  ),
  'train.cover~attack': trial(
    'Walk the Civilians in on the Zeds that hold WH-Cargo. It is 4 against 4, and the fight has no shift.',
    { units: { [WH]: { at: 'highway-1' }, c: civilians('highway-0'), z: zed('highway-1', 4, 2) } },
    [step(walk('c', 'highway-1'), { 'units.z.hits': 2, 'units.c.hits': 2 })],
    [3, 4],
  ),
};

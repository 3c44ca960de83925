import type { Position } from '../../../engine/app';
import {
  civilians,
  END,
  forage,
  give,
  PIAZZA,
  refugees,
  refused,
  reveal,
  shoot,
  step,
  type Trial,
  trial,
  use,
  WH,
  walk,
  zed,
} from './trial';

/** Refugees one step from town, with the Amulet and the Mountain's Story card to come. */
const arriving = (units: Position['units']): Position => ({
  units: { r: refugees('forest-0'), ...units },
  stories: [{ track: 'mountain' }],
  rumorStack: ['mystic-amulet'],
});
const landing = (at: string, ...choose: string[]) => [
  step(walk('r', 'center'), { 'rumors.mystic-amulet': at }, ...choose),
];

/** Positions for the answers that a page's own trial does not show. */
export const RUMOR_CASES: Record<string, Trial> = {
  'rumor.setup~kinds': trial(
    'Three Heroes stand on three rumors. Reveal each: an item, a location and a find for the hand.',
    {
      units: {
        [PIAZZA]: { at: 'forest-1' },
        'sheriff-hunt': { at: 'highway-1' },
        'deputy-schmidt': { at: 'mountain-1' },
      },
      rumors: {
        'zeds-siren': 'hidden:forest-1',
        'weapons-control-office': 'hidden:highway-1',
        'police-gun-cabinet': 'hidden:mountain-1',
      },
    },
    [
      step(reveal(PIAZZA), { 'rumors.zeds-siren': 'held:captain-piazza' }),
      step(reveal('sheriff-hunt'), { 'rumors.weapons-control-office': 'placed:center' }),
      step(reveal('deputy-schmidt'), { 'rumors.police-gun-cabinet': 'hand' }),
    ],
  ),
  'rumor.place~tie': trial(
    'Walk the Refugees into Town Center. The two Zeds on the Mountain are equally strong, so you choose.',
    arriving({ x: zed('mountain-1'), y: zed('mountain-3') }),
    landing('hidden:mountain-3', 'mountain-3'),
  ),
  'rumor.place~empty': trial(
    'Walk the Refugees into Town Center. The Story card names the Mountain, which has no Zeds, and the rumor stays in the stack.',
    arriving({ z: zed('highway-3') }),
    landing('stack'),
  ),
  'rumor.place~start': trial(
    'Walk the Refugees into Town Center. The Mountain’s strongest Zeds are on its Start space, and no rumor lands.',
    arriving({ x: zed('mountain-start', 8, 4), y: zed('mountain-3') }),
    landing('stack'),
  ),
  'rumor.place~taken': trial(
    'Walk the Refugees into Town Center. The Mountain’s strongest Zeds have a rumor already, so the weaker get this one.',
    {
      ...arriving({ x: zed('mountain-1', 8, 4), y: zed('mountain-3') }),
      rumors: { 'zeds-siren': 'hidden:mountain-1' },
    },
    landing('hidden:mountain-3'),
  ),
  'rumor.place~stays': trial(
    'End the phase. The Zeds walk on, and the rumor stays behind.',
    { units: { z: zed('forest-2') }, rumors: { 'zeds-siren': 'hidden:forest-2' }, events: [{ zeds: ['forest'] }] },
    [step(END, { 'units.z.at': 'forest-1', 'rumors.zeds-siren': 'hidden:forest-2' })],
  ),
  'rumor.who~nobody': trial(
    'A train, the National Guard and Refugees all stand on a rumor. Try to reveal it with each.',
    {
      units: { [WH]: { at: 'forest-1' }, 'national-guard': { at: 'forest-1' }, r: refugees('forest-1') },
      rumors: { 'zeds-siren': 'hidden:forest-1' },
    },
    [WH, 'national-guard', 'r'].map((unit) => refused(reveal(unit), 'rumor.who')),
  ),
  'rumor.who~special': trial(
    'The Salvation Troops, the Rangers and Petra’s Angels each stand on a rumor. Reveal all three.',
    {
      units: {
        'salvation-troops': { at: 'forest-1' },
        rangers: { at: 'highway-1' },
        'petras-angels': { at: 'mountain-1' },
      },
      rumors: {
        'code-black': 'hidden:forest-1',
        'help-arrives': 'hidden:highway-1',
        'red-telephone': 'hidden:mountain-1',
      },
    },
    [
      step(reveal('salvation-troops'), { 'rumors.code-black': 'hand' }),
      step(reveal('rangers'), { 'rumors.help-arrives': 'hand' }),
      step(reveal('petras-angels'), { 'rumors.red-telephone': 'hand' }),
    ],
  ),
  'rumor.reveal~adjacent': trial(
    'Captain Piazza cannot reveal the rumor from the next space. Walk her onto it, and she can.',
    { units: { [PIAZZA]: { at: 'forest-0' } }, rumors: { 'code-black': 'hidden:forest-1' } },
    [
      refused(reveal(PIAZZA), 'rumor.reveal'),
      { do: walk(PIAZZA, 'forest-1') },
      step(reveal(PIAZZA), { 'rumors.code-black': 'hand' }),
    ],
  ),
  'rumor.wait~leaving': trial(
    'Walk Captain Piazza off the rumor and end the phase. It stays face down.',
    { units: { [PIAZZA]: { at: 'forest-1' } }, rumors: { 'code-black': 'hidden:forest-1' } },
    [{ do: walk(PIAZZA, 'forest-0') }, step(END, { round: 2, 'rumors.code-black': 'hidden:forest-1' })],
  ),
  'rumor.attach~two': trial(
    'Captain Piazza has the Siren. Give her the Civilians’ Battlesuit as well.',
    {
      units: { [PIAZZA]: { at: 'center' }, c: civilians('center') },
      rumors: { 'zeds-siren': 'held:captain-piazza', 'darpa-battlesuit': 'held:c' },
    },
    [
      step(give('darpa-battlesuit', PIAZZA), {
        'rumors.zeds-siren': 'held:captain-piazza',
        'rumors.darpa-battlesuit': 'held:captain-piazza',
      }),
    ],
  ),
  'rumor.attach~death': trial(
    'End the phase, and let the hunger fall on the Civilians with the Siren. They fail their saving roll, and Captain Piazza takes it.',
    {
      units: { [PIAZZA]: { at: 'forest-1' }, c: { ...civilians('forest-1'), hits: 3 } },
      rumors: { 'zeds-siren': 'held:c' },
      events: [{ eat: 1 }],
    },
    [step(END, { 'units.c.at': 'cemetery', 'rumors.zeds-siren': 'held:captain-piazza' }, 'c', 'roll', PIAZZA)],
    [1],
  ),
  'rumor.secure~when': trial(
    'It is the PRFN phase. Try to play Code Black, and then the Gun Cabinet.',
    {
      phase: 'prfn',
      refugeeMoves: 1,
      units: { [WH]: { at: 'center' } },
      rumors: { 'code-black': 'hand', 'police-gun-cabinet': 'hand' },
    },
    [refused(use('code-black'), 'rumor.secure'), step(use('police-gun-cabinet'), { ammo: 5 })],
  ),
  'rumor/darpa-battlesuit~tenacious': trial(
    'End the phase. Deputy Schmidt, who is Tenacious, defends in the Battlesuit: the Zeds take 4 Hits instead of 2, and he rolls two dice against his own Hit.',
    {
      units: { 'deputy-schmidt': { at: 'highway-1' }, z: zed('highway-2', 4, 2) },
      rumors: { 'darpa-battlesuit': 'held:deputy-schmidt' },
      events: [{ zeds: ['highway'] }],
    },
    [step(END, { 'units.z.hits': 4, 'units.deputy-schmidt.hits': 0 })],
    [3, 4, 1, 5],
  ),
  'rumor/darpa-battlesuit~gunfire': trial(
    'Shoot with the Civilians in the Battlesuit. The table gives 2 Hits, and 2 it is.',
    { ammo: 1, units: { c: civilians('highway-0'), z: zed('highway-1') }, rumors: { 'darpa-battlesuit': 'held:c' } },
    [step(shoot('c', 'z'), { 'units.z.hits': 2 })],
    [4, 4],
  ),
  'rumor/mystic-amulet~once': trial(
    'Forage twice with the Civilians. The Amulet mends the first 1, but not the second.',
    { units: { c: civilians('forest-3') }, rumors: { 'mystic-amulet': 'held:c' } },
    [step(forage('c'), { supplies: 1 }, 'die-1'), step(forage('c'), { supplies: 1 }, 'die-1')],
    [1, 1],
  ),
  'rumor/zeds-siren~mob': trial(
    'Sound the Siren at the Zeds of Strength 5. A 5 is enough to send them back, and the others stay.',
    {
      units: { [PIAZZA]: { at: 'highway-0' }, x: zed('highway-1'), y: zed('highway-1', 7, 4) },
      rumors: { 'zeds-siren': 'held:captain-piazza' },
    },
    [step(use('zeds-siren'), { 'units.x.at': 'highway-2', 'units.y.at': 'highway-1' }, 'x')],
    [2, 3],
  ),
  'rumor/ancient-cemetery~entering': trial(
    'End the phase twice. The Zeds enter the Ancient Cemetery unhurt, take 2 Hits as they leave, and it is still there.',
    {
      units: { z: zed('forest-2') },
      rumors: { 'ancient-cemetery': 'placed:forest-1' },
      events: [{ zeds: ['forest'] }, { zeds: ['forest'] }],
    },
    [
      step(END, { 'units.z.at': 'forest-1', 'units.z.hits': 0 }),
      step(END, { 'units.z.hits': 2, 'rumors.ancient-cemetery': 'placed:forest-1' }),
    ],
  ),
  'rumor/ancient-cemetery~retreat': trial(
    'Sound the Siren with Captain Piazza. The Zeds retreat off the Ancient Cemetery and take 2 Hits.',
    {
      units: { [PIAZZA]: { at: 'forest-0' }, z: zed('forest-1') },
      rumors: { 'ancient-cemetery': 'placed:forest-1', 'zeds-siren': 'held:captain-piazza' },
    },
    [step(use('zeds-siren'), { 'units.z.at': 'forest-2', 'units.z.hits': 2 })],
    [3, 4],
  ),
  'rumor/secret-air-force-base~train': trial(
    'Only WH-Cargo stands on the Base. End the phase, and pick a Heal for the hurt Civilians.',
    {
      units: { [WH]: { at: 'forest-1' }, c: { ...civilians('highway-4'), hits: 1 } },
      rumors: { 'secret-air-force-base': 'placed:forest-1' },
    },
    [step(END, { 'units.c.hits': 0 }, 'heal')],
  ),
  'rumor/marteuse-diary~level': trial(
    'This is Level II. Play the Diary from your hand: the Wolf Zeds go back into their bag.',
    { units: { 'wolf-zeds': { at: 'forest-1' } }, rumors: { 'marteuse-diary': 'hand' } },
    [step(use('marteuse-diary'), { superZeds: 0 })],
  ),
  'rumor/red-telephone~own': trial(
    'Strike Highway 1 and Highway 2 with the Telephone. Your Civilians fall too, and their saving roll takes them to the Hospital.',
    { units: { z: zed('highway-2'), c: civilians('highway-1') }, rumors: { 'red-telephone': 'hand' } },
    [step(use('red-telephone'), { 'units.c.at': 'hospital', 'zeds.highway-2': 0 }, 'highway-1', 'highway-2', 'roll')],
    [5],
  ),
  'rumor/red-telephone~start': trial(
    'Strike Forest 6 with the Telephone. The Start space beside it is not offered, and its Zeds live.',
    { units: { x: zed('forest-6'), y: zed('forest-start') }, rumors: { 'red-telephone': 'hand' } },
    [step(use('red-telephone'), { 'zeds.forest-6': 0, 'zeds.forest-start': 1 }, 'forest-start', 'forest-6', 'pass')],
  ),
  'rumor/code-black~twice': trial(
    'Play Code Black and fire a combined shot, for 1 Ammo. Then play it again, and it is gone.',
    {
      units: { c: civilians('highway-0', 3, 1), d: civilians('highway-0', 2, 1), z: zed('highway-1') },
      rumors: { 'code-black': 'hand' },
    },
    [
      step(use('code-black'), { ammo: 2, supplies: 1 }),
      step({ type: 'shoot', unit: 'c', target: 'z', combine: true }, { ammo: 1 }),
      step(use('code-black'), { ammo: 3, 'rumors.code-black': 'box' }),
    ],
    [4, 4],
  ),
};

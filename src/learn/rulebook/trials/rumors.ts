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
  walk,
  zed,
} from './trial';

/** Captain Piazza, standing on a face-down rumor. */
const finding = (rumor: string, at: string, units: Position['units'] = {}): Position => ({
  units: { [PIAZZA]: { at }, ...units },
  rumors: { [rumor]: `hidden:${at}` },
});

export const RUMOR_TRIALS: Record<string, Trial> = {
  'rumor.setup': trial(
    'Two rumors lie face down, and they look the same. Reveal the one under Captain Piazza to learn what it is.',
    {
      units: { [PIAZZA]: { at: 'forest-1' } },
      rumors: { 'police-gun-cabinet': 'hidden:forest-1', 'zeds-siren': 'hidden:highway-1' },
    },
    [step(reveal(PIAZZA), { 'rumors.police-gun-cabinet': 'hand', 'rumors.zeds-siren': 'hidden:highway-1' })],
  ),
  'rumor.place': trial(
    'Walk the Refugees into Town Center. The Story card names the Mountain, where the mob of 4 and 4 outweighs the lone 7.',
    {
      units: {
        r: refugees('forest-0'),
        x: zed('mountain-1', 7, 4),
        y: zed('mountain-3', 4, 2),
        z: zed('mountain-3', 4, 2),
      },
      stories: [{ track: 'mountain' }],
      rumorStack: ['mystic-amulet'],
    },
    [step(walk('r', 'center'), { 'rumors.mystic-amulet': 'hidden:mountain-3' })],
  ),
  'rumor.who': trial(
    'The Civilians stand on a rumor, but cannot reveal it. Walk Captain Piazza over, and let her try.',
    {
      units: { c: civilians('forest-1'), [PIAZZA]: { at: 'center' } },
      rumors: { 'giant-hardware-store': 'hidden:forest-1' },
    },
    [
      refused(reveal('c'), 'rumor.who'),
      step(walk(PIAZZA, 'forest-1'), { actions: 2 }),
      step(reveal(PIAZZA), { 'rumors.giant-hardware-store': 'hand' }),
    ],
  ),
  'rumor.reveal': trial(
    'Walk Captain Piazza onto the rumor on Forest 1, then pay 1 Action to reveal it.',
    { units: { [PIAZZA]: { at: 'center' } }, rumors: { 'darpa-battlesuit': 'hidden:forest-1' } },
    [
      step(walk(PIAZZA, 'forest-1'), { actions: 2 }),
      step(reveal(PIAZZA), { actions: 1, 'rumors.darpa-battlesuit': 'held:captain-piazza' }),
    ],
  ),
  'rumor.chaos': trial(
    'Try to reveal the rumor at The Farm. Then end the phase: Captain Piazza restores order, and the rumor turns up next round.',
    { ...finding('giant-hardware-store', 'forest-3'), markers: { 'forest-3': ['chaos'] } },
    [refused(reveal(PIAZZA), 'rumor.chaos'), step(END, { 'rumors.giant-hardware-store': 'hand' })],
  ),
  'rumor.wait': trial(
    'Spend your only Action to walk Captain Piazza onto the rumor on Forest 1, and end the phase. Next round it costs nothing.',
    { actions: 1, units: { [PIAZZA]: { at: 'center' } }, rumors: { 'pulsing-green-crystal': 'hidden:forest-1' } },
    [
      step(walk(PIAZZA, 'forest-1'), { actions: 0 }),
      step(END, { actions: 1, 'rumors.pulsing-green-crystal': 'held:captain-piazza' }),
    ],
  ),
  'rumor.attach': trial(
    'Reveal the rumor with Captain Piazza, then give the item to the Civilians beside her. Giving is free.',
    finding('darpa-battlesuit', 'forest-1', { c: civilians('forest-1') }),
    [
      step(reveal(PIAZZA), { actions: 2 }),
      step(give('darpa-battlesuit', 'c'), { actions: 2, 'rumors.darpa-battlesuit': 'held:c' }),
    ],
  ),
  'rumor.location': trial(
    'Reveal the rumor with Captain Piazza and put the location on Highway 2. There it stays, wherever she goes.',
    finding('ancient-cemetery', 'forest-1'),
    [step(reveal(PIAZZA), { 'rumors.ancient-cemetery': 'placed:highway-2' }, 'highway-2')],
  ),
  'rumor.secure': trial(
    'Reveal the rumor with Captain Piazza. It goes to your hand; tap it there and play it, for no Action.',
    finding('giant-hardware-store', 'forest-1'),
    [
      step(reveal(PIAZZA), { actions: 2 }),
      step(use('giant-hardware-store'), { actions: 2, supplies: 7, 'rumors.giant-hardware-store': 'box' }),
    ],
  ),
  'rumor/darpa-battlesuit': trial(
    'The Civilians wear the Battlesuit. Attack the Zeds on Highway 1: the table gives 2 Hits each, but the Zeds take 4, and you roll against yours.',
    { units: { c: civilians('highway-0'), z: zed('highway-1', 4, 2) }, rumors: { 'darpa-battlesuit': 'held:c' } },
    [step(walk('c', 'highway-1'), { 'units.z.hits': 4, 'units.c.hits': 1 })],
    [3, 4, 5, 2],
  ),
  'rumor/pulsing-green-crystal': trial(
    'You have no Actions. Tap Captain Piazza and use the Crystal: she can move, but the Civilians still cannot.',
    {
      actions: 0,
      units: { [PIAZZA]: { at: 'center' }, c: civilians('center') },
      rumors: { 'pulsing-green-crystal': 'held:captain-piazza' },
    },
    [
      { do: use('pulsing-green-crystal') },
      refused(walk('c', 'forest-0'), 'action.pay'),
      step(walk(PIAZZA, 'forest-1'), { 'units.captain-piazza.at': 'forest-1' }),
    ],
  ),
  'rumor/mystic-amulet': trial(
    'Forage at The Farm with the Civilians. They roll a 1, and the Amulet, back in town, turns it into a 5.',
    {
      units: { [PIAZZA]: { at: 'center' }, c: civilians('forest-3') },
      rumors: { 'mystic-amulet': 'held:captain-piazza' },
    },
    [step(forage('c'), { supplies: 1 }, 'die-1')],
    [1],
  ),
  'rumor/zeds-siren': trial(
    'Sound the Siren with Captain Piazza: a 7 sends the Zeds back. Follow them one space and sound it again for doubles.',
    {
      units: { [PIAZZA]: { at: 'highway-0' }, z: zed('highway-1', 7, 4) },
      rumors: { 'zeds-siren': 'held:captain-piazza' },
    },
    [
      step(use('zeds-siren'), { 'units.z.at': 'highway-2' }),
      { do: walk(PIAZZA, 'highway-1') },
      step(use('zeds-siren'), { 'units.z.at': 'gone' }),
    ],
    [3, 4, 2, 2],
  ),
  'rumor/ancient-cemetery': trial(
    'Reveal the rumor with Captain Piazza and put it under the Zeds on Highway 2. End the phase: they take 2 Hits as they leave.',
    { ...finding('ancient-cemetery', 'forest-1', { z: zed('highway-2') }), events: [{ zeds: ['highway'] }] },
    [step(reveal(PIAZZA), { 'units.z.hits': 0 }, 'highway-2'), step(END, { 'units.z.hits': 2 })],
  ),
  'rumor/weapons-control-office': trial(
    'Reveal the rumor with Captain Piazza, then Forage in the Mall District with the Civilians. Their 1 now finds Ammo.',
    finding('weapons-control-office', 'forest-1', { c: civilians('forest-0') }),
    [step(reveal(PIAZZA), { 'rumors.weapons-control-office': 'placed:center' }), step(forage('c'), { ammo: 1 })],
    [1],
  ),
  'rumor/secret-air-force-base': trial(
    'Reveal the rumor with Captain Piazza and put the Base on her own space. End the phase, and pick a Heal for the hurt Civilians.',
    finding('secret-air-force-base', 'forest-1', { c: { ...civilians('highway-4'), hits: 1 } }),
    [
      step(reveal(PIAZZA), { 'rumors.secret-air-force-base': 'placed:forest-1' }, 'forest-1'),
      step(END, { 'units.c.hits': 0 }, 'heal'),
    ],
  ),
  'rumor/tall-mart': trial(
    'Reveal the rumor with Captain Piazza and put Tall-Mart on her own space. End the phase, and take Supplies or Ammo.',
    finding('tall-mart', 'forest-2'),
    [step(reveal(PIAZZA), { 'rumors.tall-mart': 'placed:forest-2' }, 'forest-2'), step(END, { ammo: 1 }, 'ammo')],
  ),
  'rumor/marteuse-diary': {
    task: 'Play the Diary from your hand. The Giants go back into their bag, and you pick a Research card.',
    scenario: {
      setup: { level: 3, modules: ['trains', 'rumors'] },
      position: {
        units: { giants: { at: 'forest-1' } },
        rumors: { 'marteuse-diary': 'hand' },
        research: { deck: ['antidote'] },
      },
      script: [step(use('marteuse-diary'), { 'units.giants.at': 'gone', 'research.current': 'vaccines' }, 'vaccines')],
    },
  },
  'rumor/giant-hardware-store': trial(
    'The larder is empty, and next round the town eats 2. End the phase: the game offers the Store before anyone goes hungry.',
    { actions: 0, units: { c: civilians('center') }, rumors: { 'giant-hardware-store': 'hand' }, events: [{ eat: 2 }] },
    [step(END, { supplies: 5, 'units.c.hits': 0 }, 'giant-hardware-store')],
  ),
  'rumor/help-arrives': trial(
    'Play Help Arrives! from your hand. Pick a Hero, and have them turn up in Town Center or on a Start space.',
    { rumors: { 'help-arrives': 'hand' } },
    [step(use('help-arrives'), { 'units.sheriff-hunt.at': 'center' }, 'sheriff-hunt', 'center')],
  ),
  'rumor/police-gun-cabinet': trial(
    'The Civilians have a target and no Ammo. Play the Cabinet from your hand, then open fire.',
    { units: { c: civilians('highway-0'), z: zed('highway-1') }, rumors: { 'police-gun-cabinet': 'hand' } },
    [step(use('police-gun-cabinet'), { ammo: 5 }), step(shoot('c', 'z'), { 'units.z.hits': 2 })],
    [4, 4],
  ),
  'rumor/rumors-of-our-downfall': trial(
    'Three units lie in the Cemetery. Play the rumor from your hand and bring two back, on their reduced sides.',
    {
      units: { [PIAZZA]: { at: 'cemetery' }, c: civilians('cemetery'), d: civilians('cemetery', 2, 1) },
      rumors: { 'rumors-of-our-downfall': 'hand' },
    },
    [step(use('rumors-of-our-downfall'), { 'units.captain-piazza.hits': 1, 'units.c.at': 'center' }, PIAZZA, 'c')],
  ),
  'rumor/red-telephone': trial(
    'Play the Telephone from your hand. Strike Highway 1, and Highway 2 as well: three Zeds die, and two Chaos markers stay.',
    {
      units: { x: zed('highway-1', 9, 4), y: zed('highway-1'), z: zed('highway-2', 6, 3) },
      rumors: { 'red-telephone': 'hand' },
    },
    [step(use('red-telephone'), { 'zeds.highway-1': 0, 'zeds.highway-2': 0, chaosPool: 8 }, 'highway-1', 'highway-2')],
  ),
  'rumor/final-thesis': trial(
    'Four Keep cards have been played and discarded. Play the Thesis from your hand and take three of them back.',
    { storyDiscard: ['adrenaline', 'bulldozer', 'decoy', 'last-stand'], rumors: { 'final-thesis': 'hand' } },
    [step(use('final-thesis'), { hand: ['adrenaline', 'bulldozer', 'decoy'] }, 'adrenaline', 'bulldozer', 'decoy')],
  ),
  'rumor/code-black': trial(
    'Play Code Black from your hand, then shoot with one unit of Civilians and combine: 3 and 2 fire as a 5.',
    {
      units: { c: civilians('highway-0', 3, 1), d: civilians('highway-0', 2, 1), z: zed('highway-1') },
      rumors: { 'code-black': 'hand' },
    },
    [
      step(use('code-black'), { ammo: 2, 'rumors.code-black': 'hand' }),
      step({ type: 'shoot', unit: 'c', target: 'z', combine: true }, { 'units.z.hits': 3 }),
    ],
    [4, 4],
  ),
};

import { listen } from '../../kernel/listener';
import type { Pack } from '../../rules/pack';
import { FEATURES, SURFACE_TRACKS, type Track } from '../../rules/words';
import { levelOne } from '../level-1/pack';
import { infectedVerminStory } from '../level-1/stories/infected-vermin';
import { captainPiazza } from '../level-1/units/captain-piazza';
import { civilians } from '../level-1/units/civilians';
import { deputySchmidt } from '../level-1/units/deputy-schmidt';
import { farmingdaleFuries } from '../level-1/units/farmingdale-furies';
import { mayorHernandez } from '../level-1/units/mayor-hernandez';
import { sheriffHunt } from '../level-1/units/sheriff-hunt';
import { ordinaryZed } from '../level-1/units/zed';
import { rollToRescue } from './rescue';

const UNITS = [civilians, ordinaryZed, captainPiazza, mayorHernandez, deputySchmidt, sheriffHunt, farmingdaleFuries];

const darkOn = (track: Track) => `A new Zed comes to the ${track} track. Terrain helps no defender.`;
const BRAINS = 'No Actions. All Zeds advance, and again after each fight won.';

export const basicGame: Pack = {
  id: 'basic-game',
  title: 'The Basic Game',
  level: {
    number: 0,
    decks: {
      short: { special: [0, 1, 1, 1], normal: [2, 5, 3, 2] },
      standard: { special: [0, 1, 1, 1], normal: [3, 6, 4, 3] },
    },
    lacks: [...FEATURES],
    admits: (item) => ('role' in item ? UNITS.includes(item) : item !== infectedVerminStory),
    summaries: {
      ...Object.fromEntries(SURFACE_TRACKS.map((track) => [`${track}-night-attack`, darkOn(track)])),
      darkness: darkOn('highway'),
      'brains-1': BRAINS,
      'brains-2-blue': BRAINS,
      'new-hero-blue': 'Nobody comes to help: the Basic Game has only its four Heroes.',
      'spoiled-stock': 'Lose 1 Ammo.',
      'new-volunteers': 'The spare Civilians join you in town.',
    },
  },
  needs: [levelOne],
  listeners: [
    listen(
      { id: 'basic.setup', title: 'The Basic Game' },
      { fixedStores: () => ({ supplies: 0, ammo: 4 }), rescue: (game, unit) => () => rollToRescue(game, unit) },
    ),
  ],
};

import type { Card } from '../core/definitions';
import type { Hooks } from '../core/hooks';
import { byId } from '../core/lists';
import { gain, gainActions, lowerInfection } from '../core/resources';
import { SURFACE_TRACKS } from '../core/words';
import { hideRumor } from '../rumors/placing';

export interface HouseRule extends Card {
  hooks: Hooks;
}

const EASIER = { actions: 2, ammo: 1, infection: 1 };

export const HOUSE_RULES: ReadonlyMap<string, HouseRule> = byId<HouseRule>([
  {
    id: 'easier-night',
    title: 'Easier Night',
    summary: 'More Actions and Ammo, and less Infection, each round.',
    text: `Every round, gain ${EASIER.actions} extra Event Actions and ${EASIER.ammo} Ammo, and lower Infection by ${EASIER.infection}. Good for learning, since the unaided town usually falls.`,
    hooks: {
      *roundStart(game) {
        const rule = 'house.easier-night';
        gainActions(game, EASIER.actions, rule);
        gain(game, 'ammo', EASIER.ammo, rule);
        lowerInfection(game, Math.min(EASIER.infection, game.world.infection), rule);
      },
    },
  },
  {
    id: 'word-gets-around',
    title: 'Word Gets Around',
    summary: 'Four rumors start on the board.',
    text: 'If you play with Rumor Mill, all four above-ground tracks begin with a rumor lying face down on #2. Without this, most of the 16 never leave the stack.',
    hooks: {
      *setup(game) {
        if (game.world.rumors)
          for (const track of SURFACE_TRACKS) hideRumor(game, `${track}-2`, 'house.word-gets-around');
      },
    },
  },
]);

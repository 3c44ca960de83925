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
    text: `Each round starts with ${EASIER.actions} more Event Actions, ${EASIER.ammo} more Ammo and ${EASIER.infection} less Infection. It is meant for first games: by the book, most games are lost.`,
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
    text: 'With Rumor Mill, one face-down rumor starts on the #2 space of each above-ground track. By the book, a game sees only a few of the 16.',
    hooks: {
      *setup(game) {
        if (game.world.rumors)
          for (const track of SURFACE_TRACKS) hideRumor(game, `${track}-2`, 'house.word-gets-around');
      },
    },
  },
]);

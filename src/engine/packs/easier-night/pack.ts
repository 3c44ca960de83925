import { houseRule } from '../../rules/pack';
import { gain, gainActions, lowerInfection } from '../../rules/resources';

const EASIER = { actions: 2, ammo: 1, infection: 1 };

export const easierNight = houseRule(
  {
    id: 'easier-night',
    title: 'Easier Night',
    summary: 'More Actions and Ammo, and less Infection, each round.',
    text: `Every round, gain ${EASIER.actions} extra Event Actions and ${EASIER.ammo} Ammo, and lower Infection by ${EASIER.infection}. Good for learning, since the unaided town usually falls.`,
  },
  {
    *roundStart(game) {
      const rule = 'house.easier-night';
      gainActions(game, EASIER.actions, rule);
      gain(game, 'ammo', EASIER.ammo, rule);
      lowerInfection(game, Math.min(EASIER.infection, game.world.infection), rule);
    },
  },
);

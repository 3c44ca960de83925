import { fillSetup } from '../api/play/check-setup';
import { createWatched } from '../api/play/game-state';
import { gameOn } from '../api/rule-set';
import { total } from '../kernel/lists';
import { phasesOf, uses } from '../rules/features';
import { CARDS_UNDER_EXTRA } from '../rules/round/event-deck';
import { FEATURES } from '../rules/words';
import type { Setup } from '../rules/world';

/** What a setup takes from the box, counted on a game that is dealt from it. */
export function recipeOf(setup: Setup) {
  const { world } = createWatched(fillSetup(setup)).state;
  const game = gameOn(world);
  const { box, markers, packs } = game.rules;
  const acts = box.deck.special.map((special, act) => ({ special, normal: box.deck.normal[act] ?? 0 }));
  const slipped = box.events
    .filter(({ kind }) => kind === 'extra')
    .map(({ title }) => ({ title, cardsUnder: CARDS_UNDER_EXTRA }));
  const cards = world.night.length;
  const finale = 1;
  return {
    phases: phasesOf(game),
    /** The ids of its packs, and the features that its level has. */
    parts: [...packs.map(({ id }) => id), ...FEATURES.filter((feature) => uses(game, feature))],
    zedMarkers: [...markers.values()].filter(({ on }) => on === 'zeds').map(({ id }) => id),
    acts,
    /** Event cards that a module shuffles into the Acts. */
    added: cards - total(acts.map(({ special, normal }) => special + normal)) - slipped.length - finale,
    slipped,
    cards,
    stories: box.stories.length,
    chaosMarkers: box.chaosMarkers,
  };
}

export type Recipe = ReturnType<typeof recipeOf>;

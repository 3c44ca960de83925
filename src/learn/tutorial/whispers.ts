import type { Facts, Tutorial } from './prompt';

const hasRevealed = ({ did }: Facts) => did('rumor.reveal') || did('rumor.wait');
const heroesOf = ({ pieces }: Facts) => pieces.filter(({ role }) => role === 'hero');
const rumorsOf = ({ spaces }: Facts) => spaces.filter(({ hiddenRumor }) => hiddenRumor);
const isOnRumor = (facts: Facts) => heroesOf(facts).some(({ at }) => rumorsOf(facts).some(({ id }) => id === at));

export const WHISPERS: Tutorial = {
  prompts: [
    {
      id: 'first-rumor',
      title: 'Follow a whisper',
      say: 'Each violet disc is a face-down *rumor*: something useful. A Hero can find out what. Ordinary Civilians and trains cannot.',
      rule: 'rumor.who',
      due(facts) {
        if (hasRevealed(facts) || isOnRumor(facts)) return false;
        for (const { id: place, name } of rumorsOf(facts)) {
          const hero = heroesOf(facts).find(({ id }) => facts.canGo(id, place));
          if (hero) return { ask: `Tap ${hero.name}, then ${name}.`, piece: hero.id, place };
        }
        return false;
      },
    },
    {
      id: 'first-reveal',
      title: 'Now, or for free',
      say: '*Reveal* it now for 1 Action. Or leave the Hero there, and it turns over for free in the next round’s Action Phase, if the Zeds allow.',
      rule: 'rumor.wait',
      due: (facts) => !hasRevealed(facts) && isOnRumor(facts),
    },
    {
      id: 'first-find',
      title: 'What you found',
      say: 'An item stays with its finder, and a location goes on the map. Any other rumor waits in your *hand*, and costs no Action to play.',
      rule: 'rumor.reveal',
      due: hasRevealed,
    },
  ],
};

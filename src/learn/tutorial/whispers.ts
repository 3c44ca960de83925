import { entryOf, must } from '../../engine/app';
import type { Facts, Tutorial } from './prompt';

const hasRevealed = ({ did }: Facts) => did('rumor.reveal') || did('rumor.wait');
const heroesOf = ({ pieces }: Facts) => pieces.filter(({ role }) => role === 'hero');
const rumorsOf = ({ spaces }: Facts) => spaces.filter(({ hiddenRumor }) => hiddenRumor);
const heroOnRumor = (facts: Facts) => heroesOf(facts).find(({ at }) => rumorsOf(facts).some(({ id }) => id === at));

function lastFind({ log }: Facts) {
  const card = log.findLast(({ card }) => card?.kind === 'rumor')?.card;
  return card && entryOf(card.kind, card.id);
}

const WHERE_IT_GOES = {
  attach: 'It is an *item*: its finder can hand it to a unit on the same space, for free.',
  place: 'It is a *location*, and stays on the map.',
  secure: 'It waits in your *hand*, and costs no Action to play.',
};

export const WHISPERS: Tutorial = {
  prompts: [
    {
      id: 'first-rumor',
      title: 'Follow a whisper',
      say: 'Each violet disc is a face-down *rumor*: something useful. A Hero can find out what. Ordinary Civilians and trains cannot.',
      rule: 'rumor.who',
      due(facts) {
        if (hasRevealed(facts) || heroOnRumor(facts)) return false;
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
      due(facts) {
        const hero = heroOnRumor(facts);
        if (hasRevealed(facts) || !hero) return false;
        const canPay = facts.phase === 'action' && facts.eventActions > 0;
        return !canPay || { ask: `To see it now, tap ${hero.name}, then Reveal.`, piece: hero.id };
      },
    },
    {
      id: 'first-find',
      title: 'What you found',
      say(facts) {
        const { title, summary, rumorType = 'secure' } = must(lastFind(facts), 'a find');
        return `*${title}.* ${summary} ${WHERE_IT_GOES[rumorType]}`;
      },
      rule: 'rumor.setup',
      due: (facts) => hasRevealed(facts) && lastFind(facts) !== undefined,
    },
  ],
};

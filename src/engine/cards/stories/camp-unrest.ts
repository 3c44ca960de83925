import { discard } from '../../combat/death';
import { mendAndDisinfect } from '../../combat/healing';
import { chooseUnit } from '../../core/choose';
import type { StoryCard } from '../../core/definitions';
import { rollOn } from '../../core/dice';
import { unitsAt } from '../../core/units';
import { hurtCivilians } from '../effects/rewards';

const id = 'camp-unrest';

const MOODS = ['They leave', 'Nothing', 'Nothing', 'Nothing', 'Nothing', 'They help'] as const;

export const campUnrestStory: StoryCard = {
  id,
  title: 'Camp Unrest',
  level: 3,
  track: 'most-zeds',
  summary: 'Refugees in the Camp may leave, or help.',
  text: 'Roll 1 die for each Refugees unit in the Camp. On 1 it leaves the game. On 6 you may Heal any Civilians unit, wherever it is, with the usual drop in Infection.',
  *resolve(game) {
    for (const refugees of unitsAt(game, 'camp')) {
      const mood = yield* rollOn(game, MOODS, { rule: id, purpose: 'Camp Unrest', says: (mood) => mood });
      if (mood === 'They leave') discard(game, refugees, id);
      if (mood !== 'They help') continue;
      const patient = yield* chooseUnit(
        game,
        { rule: id, prompt: 'Who is healed?', pass: 'Nobody' },
        hurtCivilians(game),
      );
      if (patient) mendAndDisinfect(game, patient, id);
    }
  },
};

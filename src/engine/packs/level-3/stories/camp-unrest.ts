import { discard } from '../../../rules/combat/death';
import { mendAndDisinfect } from '../../../rules/combat/healing';
import type { StoryCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { rollOn } from '../../../rules/rolls';
import { unitsAt } from '../../../rules/units';
import { hurtCivilians } from '../../level-1/effects/rewards';

const id = 'camp-unrest';

const MOODS = ['leave', 'stay', 'stay', 'stay', 'stay', 'help'] as const;
const SAID = { leave: 'They leave', stay: 'Nothing', help: 'They help' };

export const campUnrestStory: StoryCard = {
  id,
  title: 'Camp Unrest',
  track: 'most-zeds',
  summary: 'Refugees in the Camp may leave, or help.',
  text: 'Roll 1 die for each Refugees unit in the Camp. On 1 it leaves the game. On 6 you may Heal any Civilians unit, wherever it is, with the usual drop in Infection.',
  *resolve(game) {
    for (const refugees of unitsAt(game, 'camp')) {
      const mood = yield* rollOn(game, MOODS, { rule: id, purpose: 'Camp Unrest', says: (mood) => SAID[mood] });
      if (mood === 'leave') discard(game, refugees, id);
      if (mood !== 'help') continue;
      const patient = yield* chooseUnit(
        game,
        { rule: id, prompt: 'Who is healed?', pass: 'Nobody' },
        hurtCivilians(game),
      );
      if (patient) mendAndDisinfect(game, patient, id);
    }
  },
};

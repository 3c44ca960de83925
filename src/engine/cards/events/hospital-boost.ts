import { healOneOf, patientsInBeds } from '../../combat/healing';
import { chooseWord } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { lowerInfection } from '../../core/resources';
import { isUsed, markUsed } from '../../core/uses';

const id = 'hospital-boost';

export const hospitalBoostEvent: EventCard = {
  id,
  title: 'Hospital Boost',
  level: 2,
  act: 4,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['suburbs', 'mountain', 'highway'],
  actions: 2,
  summary: 'Once this phase: free Heals, or less Infection.',
  text: 'Once in this Action Phase, for free, pick one: 2 Heals in the Hospital; 1 such Heal and 1 less Infection; or 2 less Infection. These Heals do not lower Infection themselves.',
  phase: 'action',
  power: {
    check: (game) => isUsed(game, 'round', id) && 'The boost has been used.',
    *use(game) {
      markUsed(game, 'round', id);
      const patients = patientsInBeds(game).length;
      const pick = yield* chooseWord(game, { rule: id, prompt: 'How do you use the boost?' }, [
        patients > 0 && ['heal', '2 free Heals'],
        patients > 0 && ['both', '1 free Heal and 1 less Infection'],
        ['infection', '2 less Infection'],
      ]);
      const heals = pick === 'heal' ? 2 : pick === 'both' ? 1 : 0;
      lowerInfection(game, 2 - heals, id);
      for (let done = 0; done < heals; done++) yield* healOneOf(game, patientsInBeds(game), id, false);
    },
  },
};

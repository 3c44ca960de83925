import { chooseWord } from '../../../kernel/choose';
import { healOneOf, patientsInBeds } from '../../../rules/combat/healing';
import type { EventCard } from '../../../rules/definitions';
import { lowerInfection } from '../../../rules/resources';

declare module '../../../rules/world' {
  interface RoundNotes {
    hospitalBoosted?: boolean;
  }
}

const id = 'hospital-boost';

export const hospitalBoostEvent: EventCard = {
  id,
  title: 'Hospital Boost',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 'die', zeds: ['suburbs', 'mountain', 'highway'], actions: 2 },
  summary: 'Pick 2 for free: each is a Heal in the Hospital or 1 less Infection.',
  text: 'Once in this Action Phase, for free, pick one: 2 Heals in the Hospital; 1 such Heal and 1 less Infection; or 2 less Infection. These Heals do not lower Infection themselves.',
  phase: 'action',
  power: {
    check: (game) => !!game.world.thisRound.hospitalBoosted && 'The boost has been used.',
    *use(game) {
      game.world.thisRound.hospitalBoosted = true;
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

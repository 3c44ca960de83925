import { type Feature, PHASES, type Phase, type View } from '../../../engine/app';
import type { Term } from '../../../learn/rulebook/glossary';
import { hasPart } from '../../../store/level';
import type { Topic } from '../../kit/reading';

/** A game without what a term `needs` leaves it out, or gives it the `plainer` meaning. */
type Row = [word: string, see: string, meaning: string, needs?: Feature, plainer?: string];

/** The words that each part of the table shows, in the order in which it shows them. */
const TOPICS: Record<Topic, Row[]> = {
  // biome-ignore format: one term to a line
  phases: [
    ['Refugees (PRFN)', 'prfn.refugees', 'Looters move, and you move Refugees and trains before the Zeds do.', 'refugees'],
    ['Infection', 'infection.check', 'If the Event card asks, two dice must beat the Infection level, or a new Zed rises.', 'infection'],
    ['Eat', 'eat.cost', 'The town eats the Supplies that the Event card asks for.', 'supplies'],
    ['Zeds', 'zeds.activate', 'Zeds step toward town on the tracks that the Event card names.'],
    ['Action', 'action.pay', 'You spend Actions to move, fight, shoot, forage, build and heal.', 'barricades', 'You spend Actions on your units: to move, fight, shoot or forage, for example.'],
    ['Clean-up (Organization)', 'organization.order', 'Your units clear Chaos from their spaces, and the round ends.', 'chaos', 'What lasted the round ends, and so does the round.'],
  ],
  // biome-ignore format: one term to a line
  stores: [
    ['Supplies', 'eat.cost', 'They feed the town and, from Level II, pay for Barricades.', 'supplies'],
    ['Ammo', 'action.shoot', 'A shot costs 1.'],
    ['Chaos to spare', 'end.lose', 'Zeds leave a Chaos marker on each named space that they take, and you lose if none is left to place.', 'chaos'],
    ['Infection', 'infection.check', 'The higher it is, the likelier an Outbreak, in which a new Zed rises; at 13 a Super-Zed does.', 'infection'],
  ],
  // biome-ignore format: one term to a line
  Actions: [
    ['Event Actions', 'action.pay', "This round's Event card gives them, for all players to share."],
    ['Player Action', 'action.pay', 'Each player has one more Action of their own in every round.'],
    ['Character Action', 'action.pay', 'Some units have a free ability, which spends neither kind.'],
    ['Refugee Movements', 'prfn.refugees', 'Each walks Refugees 1 space or moves a train, in the first phase of a round.', 'refugees'],
  ],
  // biome-ignore format: one term to a line
  trains: [
    ['Out (Departure)', 'train.direction', 'On its orange side a train runs away from town, and earns a bonus at Stations.'],
    ['In (Arrival)', 'train.direction', 'On its blue side a train runs toward town.'],
    ['WH', 'unit/wh-cargo', 'WH-Cargo is the train of the Forest and Highway tracks.'],
    ['BV', 'unit/express-bv', 'Express-BV is the train of the Mountain and Suburbs tracks.'],
  ],
};

const meaningOf = ([, , full, needs, plainer]: Row, game: Pick<View, 'lacks'>) =>
  hasPart(game, needs) ? full : plainer;

export const termsOf = (topic: Topic, game: Pick<View, 'lacks'>): Term[] =>
  TOPICS[topic].flatMap((row) => {
    const [word, see] = row;
    const meaning = meaningOf(row, game);
    return meaning ? { word, see, meaning, english: [] } : [];
  });

/** What happens in a phase. The terms of the phases stand in the round's order. */
export function phaseMeaning(phase: Phase, game: Pick<View, 'lacks'>) {
  const row = TOPICS.phases[PHASES.indexOf(phase)];
  return row && meaningOf(row, game);
}

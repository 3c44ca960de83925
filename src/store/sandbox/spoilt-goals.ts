import { type Aim, goalFlaws, isSame, type Mission, viewOf } from '../../engine/app';
import { type Draft, gameOf } from './draft';

const DAWN: Aim = { is: 'dawn' };

export function flawsOf(draft: Draft): string[] {
  const game = gameOf(draft);
  return 'state' in game ? goalFlaws(game.state) : [];
}

function canBeMet(draft: Draft, aim: Aim): boolean {
  const game = gameOf({ ...draft, mission: { ...draft.mission, goals: [aim], sideGoals: [] } });
  return 'state' in game && goalFlaws(game.state).length === 0;
}

/** The goals that a change to the table would leave without hope, as the players know them, and the mission without them. */
export function spoiltGoals(before: Draft, after: Draft): { titles: string[]; rest: Mission } | undefined {
  const { mission } = after;
  const game = gameOf(before);
  if (!mission || !isSame(mission, before.mission) || !('state' in game) || !canBeMet(after, DAWN)) return undefined;
  const spoilt = viewOf(game.state).goals.filter(({ terms }) => terms && !canBeMet(after, terms.aim));
  if (spoilt.length === 0) return undefined;
  const stays = (aim: Aim) => !spoilt.some(({ terms }) => isSame(terms?.aim, aim));
  const goals = mission.goals.filter(stays);
  const rest = { ...mission, goals: goals.length > 0 ? goals : [DAWN] };
  if (mission.sideGoals) rest.sideGoals = mission.sideGoals.filter(stays);
  return { titles: spoilt.map(({ title }) => title), rest };
}

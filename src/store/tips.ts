import { isFirstGame } from '../learn/first-game/setup';
import { useGame } from './game';
import { storedProgress } from './progress';
import { useSettings } from './settings';

/** The switch for tips in the open game. The first game has its own, so that its tips end with it. */
export function useTipsSwitch(): [on: boolean, set: (on: boolean) => void] {
  const setting = useGame(({ session }) => (session && isFirstGame(session) ? 'tips' : 'tipsInOtherGames'));
  return [useSettings((settings) => settings[setting]), (on) => useSettings.setState({ [setting]: on })];
}

/** Whether a new first game starts with tips: it does, unless the player has read some and switched them off. */
export const startsWithTips = () => useSettings.getState().tips || storedProgress().tipsSeen.length === 0;

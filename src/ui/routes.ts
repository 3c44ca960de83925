import { type ComponentType, lazy } from 'react';
import type { ScreenProps } from './navigation';
import GameScreen from './screens/GameScreen';
import SetupScreen from './screens/SetupScreen';
import TitleScreen from './screens/TitleScreen';

/** Every screen, by the first part of its address: `#/new` is the setup screen. */
export const ROUTES: { name: string; Screen: ComponentType<ScreenProps> }[] = [
  { name: '', Screen: TitleScreen },
  { name: 'new', Screen: SetupScreen },
  { name: 'game', Screen: GameScreen },
  { name: 'nights', Screen: lazy(() => import('./nights/CampaignScreen')) },
  { name: 'rules', Screen: lazy(() => import('./rulebook/RulesScreen')) },
  { name: 'aid', Screen: lazy(() => import('./rulebook/AidScreen')) },
  { name: 'sandbox', Screen: lazy(() => import('./sandbox/SandboxScreen')) },
  { name: 'own-night', Screen: lazy(() => import('./sandbox/night/LinkScreen')) },
  { name: 'try', Screen: lazy(() => import('./rulebook/TrialScreen')) },
  { name: 'saves', Screen: lazy(() => import('./saves/SavesScreen')) },
  { name: 'replay', Screen: lazy(() => import('./saves/ReplayScreen')) },
  { name: 'record', Screen: lazy(() => import('./saves/RecordScreen')) },
  { name: 'daily', Screen: lazy(() => import('./saves/DailyScreen')) },
  { name: 'shared', Screen: lazy(() => import('./saves/SharedScreen')) },
  { name: 'first-game', Screen: lazy(() => import('./learn/FirstGameScreen')) },
  { name: 'lessons', Screen: lazy(() => import('./learn/LessonsScreen')) },
  { name: 'puzzles', Screen: lazy(() => import('./learn/PuzzlesScreen')) },
  { name: 'credits', Screen: lazy(() => import('./screens/CreditsScreen')) },
];

import { type ComponentType, lazy } from 'react';
import type { ScreenProps } from '../kit/navigation';
import SetupScreen from '../modes/full/SetupScreen';
import GameScreen from './GameScreen';
import TitleScreen from './TitleScreen';

/** Every screen, by the first part of its address: `#/new` is the setup screen. */
export const ROUTES: { name: string; Screen: ComponentType<ScreenProps> }[] = [
  { name: '', Screen: TitleScreen },
  { name: 'new', Screen: SetupScreen },
  { name: 'game', Screen: GameScreen },
  { name: 'week', Screen: lazy(() => import('../modes/week/WeekScreen')) },
  { name: 'nights', Screen: lazy(() => import('../modes/nights/CampaignScreen')) },
  { name: 'rules', Screen: lazy(() => import('../modes/rulebook/RulesScreen')) },
  { name: 'aid', Screen: lazy(() => import('../modes/rulebook/AidScreen')) },
  { name: 'sandbox', Screen: lazy(() => import('../modes/sandbox/SandboxScreen')) },
  { name: 'own-night', Screen: lazy(() => import('../modes/sandbox/night/LinkScreen')) },
  { name: 'try', Screen: lazy(() => import('../modes/rulebook/TrialScreen')) },
  { name: 'saves', Screen: lazy(() => import('./saves/SavesScreen')) },
  { name: 'replay', Screen: lazy(() => import('../modes/replay/ReplayScreen')) },
  { name: 'record', Screen: lazy(() => import('./saves/RecordScreen')) },
  { name: 'daily', Screen: lazy(() => import('../modes/daily/DailyScreen')) },
  { name: 'shared', Screen: lazy(() => import('../modes/full/SharedScreen')) },
  { name: 'sent', Screen: lazy(() => import('./saves/SentScreen')) },
  { name: 'first-game', Screen: lazy(() => import('../modes/nights/ToFirstNight')) },
  { name: 'learn', Screen: lazy(() => import('../modes/learn/LearnScreen')) },
  { name: 'lessons', Screen: lazy(() => import('../modes/learn/LessonsScreen')) },
  { name: 'puzzles', Screen: lazy(() => import('../modes/learn/PuzzlesScreen')) },
  { name: 'companion', Screen: lazy(() => import('../modes/learn/companion/CompanionScreen')) },
  { name: 'drills', Screen: lazy(() => import('../modes/learn/drills/DrillsScreen')) },
  { name: 'credits', Screen: lazy(() => import('./CreditsScreen')) },
];

import { lazy } from 'react';
import type { EndingProps } from '../table/options';
import { additionsOf } from './all-additions';

const FullEnding = lazy(() => import('../table/ending/FullEnding'));
const MissionEnding = lazy(() => import('./common/MissionEnding'));

/** The mode's own ending, or else the plain one for a game with or without goals. */
export default function ModeEnding(props: EndingProps) {
  const { origin, state } = props.session;
  const { Ending = state.world.mission ? MissionEnding : FullEnding } = additionsOf(origin);
  return <Ending {...props} />;
}

export { HINT_STRENGTH, type Mind, mindOf, type Strength, TUNING_STRENGTH } from './advise';
export { type PlayedGame, playOut } from './play-out';

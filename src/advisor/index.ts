export { forecast, type Risk } from './forecast';
export { advise, type Hint, hint } from './hint';
export { barredWithout, HINT_STRENGTH, type Mind, mindOf, type Strength, TUNING_STRENGTH } from './mind';
export { type PlayedGame, playOut } from './play-out';
export { type Mistake, review, type StoredStretch } from './review';

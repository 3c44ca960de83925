import { announce, askAll } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { highest, must, removeOne } from '../../kernel/lists';
import { shuffled } from '../../kernel/random';
import type { RuleId } from '../../kernel/refusal';
import { report, tell } from '../../kernel/report';
import { zedsOn } from '../board/geography';
import { TRACK_NAMES } from '../board/map';
import { chaosOn } from '../board/markers';
import type { StoryCard, StoryTrack } from '../definitions';
import type { Card, CardRef } from '../entry';
import { chooseTrack } from '../questions';
import { TRACKS, type Track } from '../words';

const STORY_TRACKS: Record<Exclude<StoryTrack, Track>, { says: string; score(game: Game, track: Track): number }> = {
  choice: { says: 'any track', score: () => 0 },
  'most-zeds': { says: 'the track with the most Zeds', score: (game, track) => zedsOn(game, track).length },
  'fewest-zeds': { says: 'the track with the fewest Zeds', score: (game, track) => -zedsOn(game, track).length },
  'most-chaos': { says: 'the track with the most Chaos', score: chaosOn },
  'least-chaos': { says: 'the track with the least Chaos', score: (game, track) => -chaosOn(game, track) },
};

const isTrack = (track: string): track is Track => TRACKS.some((known) => known === track);

export const sayStoryTrack = (track: StoryTrack): string =>
  isTrack(track) ? TRACK_NAMES[track] : STORY_TRACKS[track].says;

/** The players break ties, and choose freely when the named track is not among `tracks`. */
export function findTrack(
  game: Game,
  wanted: StoryTrack,
  why: { rule: RuleId; purpose: string },
  tracks = game.rules.tracks,
): Flow<Track> {
  const test = isTrack(wanted) ? 'choice' : wanted;
  const { says, score } = STORY_TRACKS[test];
  const named = tracks.filter((track) => track === wanted);
  const options = named.length > 0 ? named : highest(tracks, (track) => score(game, track));
  const question = test === 'choice' ? `pick ${says}.` : `${says}. These are tied, so pick one.`;
  return chooseTrack(game, { rule: why.rule, prompt: `${why.purpose}: ${question}` }, options);
}

export const storyById = (game: Game, id: string): StoryCard => must(game.rules.stories.get(id), id);

export function refillStories({ world }: Game): void {
  if (world.stories.length === 0) world.stories = shuffled(world, world.storyDiscard.splice(0));
}

/** Draws a Story card, does what it was drawn for, then resolves or keeps it. */
export function* drawStory(game: Game, purpose: string, use: (track: Track) => Flow<unknown>): Flow {
  const { world } = game;
  const rule = 'story.draw';
  refillStories(game);
  const drawn = world.stories.shift() ?? { track: 'choice' as const };
  const card = typeof drawn === 'string' ? storyById(game, drawn) : undefined;
  const wanted = typeof drawn === 'string' ? storyById(game, drawn).track : drawn.track;
  if (card) world.storiesDrawn.push(card.id);
  const face = { card: card?.id ?? null, title: card?.title ?? 'A quiet moment' };
  report(game, rule, {
    type: 'card',
    deck: 'story',
    heading: 'Story card',
    ...face,
    ...(isTrack(wanted) && { track: wanted }),
  });
  yield* use(yield* findTrack(game, wanted, { rule, purpose }));
  if (!card) return;
  if (card.resolve) {
    const resolving = { card, cancelled: false };
    yield* announce(game, 'storyResolving', resolving);
    if (!resolving.cancelled) yield* card.resolve(game);
  } else keepCard(game, card.id);
  discardStory(game, card.id);
}

export const handOf = (game: Game): CardRef[] => [
  ...game.world.hand.map((id): CardRef => ({ kind: 'story', id })),
  ...askAll(game, 'inHand', null).flat(),
];

/** Takes a card that is being drawn or played into the hand. */
export function keepCard(game: Game, id: string): void {
  removeOne(game.world.storiesDrawn, id);
  game.world.hand.push(id);
  tell(game, id, `${storyById(game, id).title} goes to the hand.`);
}

function discardStory({ world }: Game, id: string): void {
  if (removeOne(world.storiesDrawn, id)) world.storyDiscard.push(id);
}

export const reportPlay = (game: Game, { id, title }: Card): void =>
  report(game, id, { type: 'effect', says: `You play ${title}.`, played: true });

export function* playKeepCard(game: Game, id: string, effect: () => Flow): Flow {
  removeOne(game.world.hand, id);
  game.world.storiesDrawn.push(id);
  reportPlay(game, storyById(game, id));
  yield* effect();
  discardStory(game, id);
  yield* announce(game, 'keepCardPlayed', id);
}

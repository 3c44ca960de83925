import { SITES, TOWN } from '../sketch/map';
import { COMA, type Piece } from '../sketch/piece';
import type { Survey } from './survey';

// What the network does not read. Tuning learns the `PRICES`; the rest is priced by hand, in Actions.

/** The log-odds that an Action brings. A goal leaves fewer to spare, so what saves some is worth more there. */
const ACTION = 0.05;
const SCARCE_ACTION = 3.2 * ACTION;
/**
 * In log-odds, before any game is played: a rumor of unknown face, one that is kept in the hand for a better moment, and
 * Refugees who are as good as lost.
 */
export const PRICES = { rumor: 5 * ACTION, secret: 1.7 * ACTION, peril: -3 * ACTION };
/** What a Keep card may gain by waiting. Games mislead here: those who still hold cards are those who were never in need. */
const [CARD, TRUMP] = [0.9, 2];
/** By the chance of winning alone they are hardly worth their walk. But they score, and players want them saved. */
const REFUGEES = 6;
/** The chance of losing Refugees for each space that they have still to walk, with no Zeds near. */
const WAYSIDE = 0.03;
/** A later round counts this much less than the one before it. */
const PATIENCE = 0.85;

/** How much of a face-down rumor is as good as had. */
function claimOn(survey: Survey, { site }: Piece): number {
  const gap = survey.gapAt(site);
  if (gap <= 0 || survey.sketch.outlook.roundsToGoal === 0) return 0;
  let walk = 3;
  for (const one of survey.all('fighter')) if (one.profile.findsRumors) walk = Math.min(walk, survey.walkTo(one, site));
  // A finder who waits there has it for nothing, unless the Zeds come first.
  return walk > 0 ? 0.45 - 0.1 * walk : gap > 1 ? 0.97 : 0.7;
}

/** The rumors that a plan turns over, and those that it has a claim on, for one who `seeks` them. */
export const rumorsComing = (survey: Survey, seeks: boolean): number =>
  survey.all('rumor').reduce((sum, rumor) => sum + (seeks ? claimOn(survey, rumor) : 0), survey.sketch.reserves.found);

function boonsOf(survey: Survey): number {
  const { lore, roundsLeft, known } = survey.sketch.outlook;
  if (lore.boons.length === 0) return 0;
  const rounds = (1 - PATIENCE ** roundsLeft) / (1 - PATIENCE);
  let worth = 0;
  for (const { at, actions = 0, everyRound, snare = 0, bearer } of lore.boons) {
    const site = at === undefined ? undefined : SITES.get(at);
    const later = everyRound ? actions * rounds : 0;
    if (!site) worth += later;
    else if (bearer) {
      const piece = survey.all('fighter').find(({ id }) => id === bearer);
      worth += piece ? actions * Math.max(0, 0.9 - 0.3 * survey.walkTo(piece, site)) : 0;
    } else if (snare)
      worth +=
        snare *
        Math.min(
          rounds / 2,
          survey.all('zed').filter((zed) => zed.site.lane === site.lane && zed.site.spot >= site.spot).length,
        );
    else {
      const safety = Math.max(0, Math.min(1, survey.gapAt(site) / 4));
      worth += survey.isManned(site) ? (known ? 0 : actions) + later * (0.3 + 0.3 * safety) : later * 0.3 * safety;
    }
  }
  return worth;
}

export interface Assets {
  /** How much there is of each thing in `PRICES`. */
  amounts: number[];
  /** The log-odds of all else. */
  fixed: number;
}

/** Rumors count only for one who `seeks` them, and Refugees for their own sake for one who `cares`. */
export function assetsOf(survey: Survey, seeks: boolean, cares: boolean): Assets {
  const { pieces, reserves, outlook } = survey.sketch;
  const timeToUse = Math.min(1, (outlook.roundsLeft + 0.5) / 4);
  const rumors = rumorsComing(survey, seeks);
  let [lost, abed] = [0, 0];
  for (const piece of pieces) {
    const { sort, site } = piece;
    if (sort === 'refugees' && site.place === 'hospital') abed += piece.flags & COMA ? 0.6 : 0.25;
    else if (sort === 'refugees' && site.lane !== TOWN)
      lost += Math.min(1, survey.perilOf(piece) * (0.5 + site.spot / 6) + WAYSIDE * (site.spot + 1));
  }
  const action = outlook.wants.some(({ stake }) => stake === 'won') ? SCARCE_ACTION : ACTION;
  const cards = (CARD * reserves.cards + TRUMP * reserves.trumps) * Math.min(1, outlook.roundsLeft / 4);
  return {
    amounts: [(action / ACTION) * timeToUse * rumors, reserves.secrets * Math.min(1, outlook.roundsLeft / 12), lost],
    fixed: action * boonsOf(survey) + ACTION * (cards - (cares ? REFUGEES : 0) * (lost + abed + reserves.devoured)),
  };
}

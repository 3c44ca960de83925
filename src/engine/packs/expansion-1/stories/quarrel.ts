import { list } from '../../../kernel/english';
import { must } from '../../../kernel/lists';
import { refuse } from '../../../kernel/refusal';
import { tell } from '../../../kernel/report';
import { SPACES } from '../../../rules/board/map';
import type { StoryCard } from '../../../rules/definitions';
import { startLasting } from '../../../rules/lasting';
import { chooseUnit } from '../../../rules/questions';
import { isFighter } from '../../../rules/roles';
import { fightersAt, inPlay, nameOf } from '../../../rules/units';

declare module '../../../rules/world' {
  interface UnitRoundNotes {
    quarrelling?: boolean;
  }
}

const id = 'quarrel';

export const quarrelStory: StoryCard = {
  id,
  title: 'Quarrel',
  icon: 'discussion',
  track: 'highway',
  summary: 'Two fighters on one space fall out, and take no Action this round.',
  text: 'Pick 2 fighters that share a track space or Town Center, if there are any. Until the round ends neither takes an Action of any kind, paid or free. They still defend, retreat and may be carried, and abilities that are no Action still work.',
  ruling: 'Units in the Hospital share no space. General Lee and his rider may be the pair.',
  *resolve(game) {
    const paired = inPlay(
      game,
      (unit) => isFighter(unit) && SPACES.has(unit.at) && fightersAt(game, unit.at).length > 1,
    );
    const first = yield* chooseUnit(
      game,
      { rule: id, prompt: 'Who starts the quarrel, and takes no Action this round?' },
      paired,
    );
    if (!first) return tell(game, id, 'No two fighters stand together, so nobody quarrels.');
    const question = { rule: id, prompt: `Who quarrels with ${nameOf(game, first)}?`, space: first.at };
    const others = fightersAt(game, first.at).filter((unit) => unit !== first);
    const pair = [first, must(yield* chooseUnit(game, question, others), 'a second fighter')];
    for (const unit of pair) unit.thisRound.quarrelling = true;
    startLasting(game, { kind: 'story', id, until: 'round' });
    tell(game, id, `${list(pair.map((unit) => nameOf(game, unit)))} quarrel until the round ends.`, pair);
  },
  lasting: {
    distracted: (game, unit) =>
      unit.thisRound.quarrelling && refuse(id, `The quarrel keeps ${nameOf(game, unit)} from acting in this round.`),
    status: (_, unit) => unit.thisRound.quarrelling && 'Quarrelling',
  },
};

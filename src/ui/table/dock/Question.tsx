import { lazy, Suspense } from 'react';
import {
  actionKey,
  type CardRef,
  cardsOffered,
  type DecisionView,
  entryOf,
  type GameState,
  type Offer,
  type OptionView,
  splitsOf,
  tollOf,
  type View,
} from '../../../engine/app';
import { asksOf, putAside, useGame } from '../../../store/game';
import { answerOf, commit, propose } from '../../../store/orders';
import { setQuiet, useSettings } from '../../../store/settings';
import { Icon } from '../../kit/art/Icon';
import { Switch } from '../../kit/controls/Choice';
import { RuleLink } from '../../kit/controls/RuleLink';
import { capital } from '../../kit/controls/words';
import { read } from '../../kit/reading';
import { usePeeking } from '../peeking';
import { Sentence } from '../Sentence';
import type { Situation } from '../situation';
import { DiceButtons, KeepRoll } from './DiceButtons';
import { listedOptions } from './listed-options';
import { marksOf } from './namesakes';
import { Belongs, Owner } from './Owners';
import { Chip, Tool, TrayTool } from './parts';
import { Splits } from './Splits';
import { AnswerStakes } from './Stakes';

const TollQuestion = lazy(() => import('./TollQuestion'));

function ReadCard({ card, title }: { card: CardRef; title: string }) {
  return (
    <button type="button" className="button read" aria-label={`Read ${title}`} onClick={() => read({ card })}>
      <Icon name="magnifying-glass" size={18} />
    </button>
  );
}

function Option({ option, view, names }: { option: OptionView; view: View; names: string[] }) {
  const { label, detail, card, unit } = option;
  const entry = card && entryOf(card.kind, card.id);
  const piece = view.pieces.find(({ id }) => id === unit);
  // Namesakes whose details differ need no more words.
  const alike = view.decision?.options.filter((other) => other.label === label && other.detail === detail) ?? [];
  const rivals = view.pieces.filter(({ id }) => alike.some((other) => other.unit === id));
  const marks = piece ? marksOf(piece, rivals) : [];
  return (
    <div className="option">
      <Chip
        piece={piece}
        label={[capital(label), ...marks].join(', ')}
        note={
          piece && piece.owner !== null ? (
            <>
              <Owner piece={piece} names={names} /> {detail}
            </>
          ) : (
            detail
          )
        }
        more={<AnswerStakes option={option} />}
        data-option={option.id}
        onClick={() => commit(answerOf(option))}
      >
        {!unit && entry?.icon && <Icon name={entry.icon} size={26} />}
      </Chip>
      {card && entry && <ReadCard card={card} title={entry.title} />}
    </div>
  );
}

function AnyTimePlays({ offers }: { offers: Offer[] }) {
  const open = offers.filter(({ refusal }) => !refusal);
  if (open.length === 0) return null;
  return (
    <TrayTool id="any-time" icon="card-play" label="Play first">
      {open.map(({ action, label, icon }) => (
        <Chip key={actionKey(action)} label={label} data-action={actionKey(action)} onClick={() => propose(action)}>
          <Icon name={icon} size={24} />
        </Chip>
      ))}
    </TrayTool>
  );
}

/** Declines the cards on offer, now and for the rest of the round. */
function PutAside({ state }: { state: GameState }) {
  const scripted = useGame((game) => game.gate !== null);
  const cards = cardsOffered(state);
  if (scripted || cards.length === 0 || state.decision?.routine?.usual !== 'pass') return null;
  return (
    <Tool icon="card-play" label="Put aside" note="this round" data-control="aside" onClick={() => putAside(cards)} />
  );
}

export function Question({
  decision,
  situation: { state, view, offers, names },
}: {
  decision: DecisionView;
  situation: Situation;
}) {
  const { prompt, rule, options, routine, dice } = decision;
  const asks = useSettings((settings) => settings.asks);
  const oneByOne = useGame((game) => asksOf(game, asks).includes('hits'));
  // A fight's large dice carry the buttons, unless it is folded away.
  const onPanel = !usePeeking() && decision.combat;
  const splits = oneByOne ? [] : splitsOf(state);
  if (splits.length > 0) return <Splits splits={splits} view={view} />;
  const toll = oneByOne ? null : tollOf(state);
  if (toll) {
    return (
      <div className="dock-row question">
        <Suspense>
          <TollQuestion key={JSON.stringify(toll)} toll={toll} state={state} view={view} names={names} />
        </Suspense>
        <AnyTimePlays offers={offers} />
        <RuleLink rule={rule} />
      </div>
    );
  }
  const listed = listedOptions(decision);
  // Answers in a list are out of sight, so their owners are named here.
  const asked = [...decision.heroes, ...listed.map(({ unit }) => unit)];
  const heroes = view.pieces.filter(({ id, owner }) => owner !== null && asked.includes(id));
  const shown = options.filter((option) => !listed.includes(option));
  const buttons = (some: OptionView[]) =>
    some.map((option) => <Option key={option.id} option={option} view={view} names={names} />);
  return (
    <div className={shown.length > 2 && !dice ? 'dock-row question' : 'dock-row question either-or'}>
      <div className="asking">
        <p className="telling" id="prompt" tabIndex={-1} data-lead>
          <Sentence text={prompt} mentions={decision.mentions} />{' '}
          {heroes.map((piece) => (
            <small key={piece.id}>
              <Belongs piece={piece} names={names} />.{' '}
            </small>
          ))}
          {listed.length > 0 && <small>Tap {listed[0]?.unit ? 'a marked piece' : 'a lit place'} on the board.</small>}
        </p>
        <fieldset className="options" aria-labelledby="prompt">
          {listed.length > 0 && (
            <TrayTool id="options" icon="checklist" label="As a list">
              {buttons(listed)}
            </TrayTool>
          )}
          {dice && !onPanel && <DiceButtons dice={dice} options={options} size={40} />}
          {dice ? <KeepRoll options={options} /> : buttons(shown)}
        </fieldset>
      </div>
      <AnyTimePlays offers={offers} />
      <PutAside state={state} />
      {routine && asks.includes(routine.group) && (
        <Switch
          label="Only ask when it matters"
          on={!asks.includes(routine.group)}
          onChange={(on) => setQuiet(routine.group, on)}
        />
      )}
      <RuleLink rule={rule} />
    </div>
  );
}

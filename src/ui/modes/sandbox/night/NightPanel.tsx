import { useState } from 'react';
import { LONGEST_BRIEFING, LONGEST_ENDING } from '../../../../campaign/nights/night';
import type { GameState, View } from '../../../../engine/app';
import { makeNight, unmakeNight, writeNight } from '../../../../store/sandbox/night';
import { edit, editPosition, setWords, useSandbox } from '../../../../store/sandbox/sandbox';
import { download } from '../../common/download';
import { Group, inBox, Toggle, toggled } from '../controls';
import { TitleField } from '../TitleField';
import { DealtDeck } from './DealtDeck';
import { GoalPicker } from './GoalPicker';
import { ifSound, playNight } from './play';
import { RateDialog } from './RateDialog';
import { ShareDialog } from './ShareDialog';
import './night.css';

function RumorPool({ view }: { view: View }) {
  const rumors = inBox('rumor', view);
  const { rumorPool: pool = rumors.map(({ id }) => id), faceDown = [] } = useSandbox(({ draft }) => draft.position);
  return (
    <Group title={`Rumor pool: ${pool.length}, for ${faceDown.length} unknown`}>
      <p className="wide">Tap a space to lay an unknown rumor there. Its face, and the stack, are dealt from these.</p>
      {rumors.map(({ id, title }) => (
        <Toggle
          key={id}
          label={title}
          on={pool.includes(id)}
          onChange={(on) => editPosition((position) => Object.assign(position, { rumorPool: toggled(pool, id, on) }))}
        />
      ))}
    </Group>
  );
}

function Command({ label, primary, onClick }: { label: string; primary?: boolean; onClick(): void }) {
  return (
    <button type="button" className={primary ? 'button primary' : 'button'} onClick={onClick}>
      {label}
    </button>
  );
}

const WORDS = {
  briefing: ['Briefing', 'The briefing: what has happened, and what the town needs', LONGEST_BRIEFING],
  won: ['Words for a victory', 'After a victory', LONGEST_ENDING],
  lost: ['Words for a defeat', 'After a defeat', LONGEST_ENDING],
} as const;

function Words({ which, text }: { which: keyof typeof WORDS; text: string }) {
  const [label, placeholder, longest] = WORDS[which];
  return (
    <textarea
      className="field wide night-briefing"
      dir="auto"
      rows={which === 'briefing' ? 3 : 2}
      aria-label={label}
      placeholder={placeholder}
      maxLength={longest}
      value={text}
      onChange={({ target }) => setWords(which, target.value)}
    />
  );
}

/** What makes a position a game of its own: goals, a real Event deck and a briefing. */
export function NightPanel({ state, view }: { state: GameState; view: View }) {
  const { draft } = useSandbox();
  const [dialog, setDialog] = useState<'share' | 'rate'>();
  const { night, position } = draft;
  if (!night || !position.deck) {
    return (
      <Group title="A Night of your own">
        <p className="wide">
          A Night is a short game from this position, with its own goals and a real Event deck. Dice, cards and unknown
          rumors are new at each try.
        </p>
        <Command label="Make it a Night" primary onClick={() => edit(makeNight)} />
      </Group>
    );
  }
  const close = () => setDialog(undefined);
  return (
    <>
      <Group title="This Night">
        <TitleField />
        <Words which="briefing" text={night.briefing} />
        <Command label="Play it" primary onClick={ifSound(draft, () => playNight(draft))} />
        <Command label="Rate it" onClick={ifSound(draft, () => setDialog('rate'))} />
        <Command label="Share a link" onClick={ifSound(draft, () => setDialog('share'))} />
        <Command label="Export" onClick={() => download(draft.title, writeNight(draft))} />
      </Group>
      <GoalPicker state={state} view={view} />
      <DealtDeck deck={position.deck} />
      {view.modules.includes('rumors') && <RumorPool view={view} />}
      <Group title="Said after a victory">
        <Words which="won" text={night.won} />
      </Group>
      <Group title="Said after a defeat">
        <Words which="lost" text={night.lost} />
      </Group>
      <Group title="Start over">
        {Boolean(position.stories?.length || position.rumorStack?.length) && (
          <Command
            label="Shuffle the next Story cards and rumors"
            onClick={() => editPosition((copy) => Object.assign(copy, { stories: undefined, rumorStack: undefined }))}
          />
        )}
        <Command label="Back to a plain position" onClick={() => edit(unmakeNight)} />
      </Group>
      {dialog === 'share' && <ShareDialog draft={draft} onClose={close} />}
      {dialog === 'rate' && <RateDialog draft={draft} onClose={close} />}
    </>
  );
}

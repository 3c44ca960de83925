import { storeAgain } from '../../../store/saves';
import { type Notice, notify } from '../../../store/saves/notices';
import { plainTitleOf } from '../../../store/saves/plain-title';
import { Icon } from '../../kit/art/Icon';
import { CloseButton } from '../../kit/controls/Dialog';
import { href } from '../../kit/navigation';
import { exportGame } from '../../modes/common/download';
import { useCloseOnLeaving } from './Bars';
import '../../modes/common/saves.css';

const WORDS: Record<Notice['about'], [headline: string, detail: string]> = {
  full: ['Storage is full.', 'You can play on. Export it, or delete old games to make room.'],
  blocked: ['The browser blocks storage.', 'You can play on. Export it before you leave.'],
  unreadable: ['The browser blocks storage.', 'You can play and export games, but none is saved here.'],
  deleted: ['This game has been deleted.', 'It stays deleted unless you keep it.'],
  copied: ['This game has changed in another tab.', 'Both are kept: this tab plays on in a copy.'],
  'rolled-back': [
    'The rules have been corrected since this game was saved.',
    'The action under way no longer fits them, so the game resumes from just before it.',
  ],
  damaged: ['This game cannot be opened.', 'It can still be exported from the saved games.'],
};

const close = () => notify(null);

export function NoticeBar({ notice }: { notice: Notice }) {
  const [headline, detail] = WORDS[notice.about];
  useCloseOnLeaving(close, notice);
  return (
    <aside className="notice-bar" aria-label="Saving">
      <Icon name="hazard-sign" size={28} />
      <p role="alert">
        <b>{headline}</b> {'slot' in notice && `“${plainTitleOf(notice.slot.save)}” is not saved.`}
        {notice.about === 'damaged' && notice.problem} {detail}
      </p>
      {notice.about === 'deleted' && (
        <button type="button" className="button primary" onClick={() => storeAgain(notice.slot)}>
          Keep it
        </button>
      )}
      {'slot' in notice && (
        <button type="button" className="button primary" onClick={() => exportGame(notice.slot.save)}>
          Export
        </button>
      )}
      {(notice.about === 'full' || notice.about === 'damaged') && (
        <a className="button" href={href('saves')} onClick={close}>
          Saved games
        </a>
      )}
      <CloseButton label="Dismiss" onClick={close} />
    </aside>
  );
}

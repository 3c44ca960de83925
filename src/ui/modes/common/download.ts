import { plainTitleOf } from '../../../store/saves/plain-title';
import { type Save, writeSave } from '../../../store/saves/write';

export function download(name: string, content: string | Blob) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/json' }));
  link.download = `${
    name
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .toLowerCase() ?? 'game'
  }.json`;
  link.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

export const fileNameOf = (title: string, round: number) => `${title} round ${round}`;

export const exportGame = (save: Save, title = plainTitleOf(save)) =>
  download(fileNameOf(title, save.session.state.world.round), writeSave(save));

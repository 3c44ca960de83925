import { titleOf } from '../../store/saves/title';
import { type Save, writeSave } from '../../store/saves/write';

export function download(name: string, text: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${
    name
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .toLowerCase() ?? 'game'
  }.json`;
  link.click();
}

export const fileNameOf = (save: Save) => `${titleOf(save)} round ${save.session.state.world.round}`;

export const exportGame = (save: Save) => download(fileNameOf(save), writeSave(save));

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const ID = 'virtual:cutouts';
const ART = 'src/ui/kit/art';

/**
 * Gives the address of a figure or a landmark by its name. All share one hash, so that the first download needs no
 * list of them.
 */
export function cutouts() {
  let building = false;
  return {
    name: 'cutouts',
    configResolved({ command }) {
      building = command === 'build';
    },
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      if (!building) return `export default (folder, name) => '/${ART}/' + folder + '/' + name + '.svg';`;
      const files = ['figures', 'landmarks'].flatMap((folder) =>
        readdirSync(`${ART}/${folder}`).map((file) => [`${folder}-${file}`, readFileSync(`${ART}/${folder}/${file}`)]),
      );
      const hash = createHash('sha256').update(files.join()).digest('hex').slice(0, 8);
      for (const [name, source] of files) {
        this.emitFile({ type: 'asset', fileName: `assets/${name.replace('.svg', `-${hash}.svg`)}`, source });
      }
      return `export default (folder, name) => './assets/' + folder + '-' + name + '-${hash}.svg';`;
    },
  };
}

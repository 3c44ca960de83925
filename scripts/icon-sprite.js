import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath } from 'vite';

const SPRITE_IMPORT = 'virtual:icons.svg?no-inline';
const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

/** One path for each quoted string of the source that names a game-icons picture. */
export function spriteOf(source) {
  const quoted = new Set(source.match(/(?<=['"`])[a-z0-9-]+(?=['"`])/g));
  const paths = [...quoted]
    .filter((name) => Object.hasOwn(icons, name))
    .sort()
    .map((name) => icons[name].body.replace('<path', `<path id="icon-${name}"`));
  return `<svg display="none">${paths.join('')}</svg>`;
}

function sourceIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}

/** Ships the icons as one SVG asset, which keeps their paths out of the JavaScript. */
export function iconSprite() {
  let folder;
  let sprite;
  const write = () => {
    // Renamed into place, so that a build never reads what a running dev server has half written.
    const draft = `${sprite}.${process.pid}`;
    mkdirSync(dirname(sprite), { recursive: true });
    writeFileSync(draft, spriteOf(sourceIn(folder)));
    renameSync(draft, sprite);
  };
  return {
    name: 'icon-sprite',
    enforce: 'pre',
    configResolved({ root }) {
      folder = join(root, 'src');
      sprite = normalizePath(join(root, 'node_modules/.cache/icons.svg'));
    },
    buildStart: write,
    watchChange: write,
    resolveId: (id) => (id === SPRITE_IMPORT ? `${sprite}?no-inline` : null),
  };
}

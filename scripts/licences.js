import { readFileSync } from 'node:fs';

const FILE = 'licenses.txt';
const read = (path) => readFileSync(path, 'utf8').trim();

/** The notice in the font file itself, where the first line of its package's licence gives another. */
const NOTICES = { '@fontsource/big-shoulders-stencil-display': 'Copyright 2019 The Big Shoulders Project Authors' };

/** Vite lists only what the page's scripts import, which leaves out the fonts and the service worker. */
function unlisted() {
  const fonts = Object.keys(JSON.parse(read('package.json')).devDependencies).filter((name) =>
    name.startsWith('@fontsource/'),
  );
  return [...fonts, 'workbox-core'].map((name) => {
    const { version, license } = JSON.parse(read(`node_modules/${name}/package.json`));
    const text = read(`node_modules/${name}/LICENSE`).replace(/.*/, (notice) => NOTICES[name] ?? notice);
    return `## ${name} - ${version} (${license})\n\n${text}`;
  });
}

function icons() {
  const { source, licence, madeBy } = JSON.parse(read('src/ui/shell/icon-credit.json'));
  return `## Icons (CC-BY-3.0)\n\nIcons made by ${madeBy}.\nFrom ${source}, recoloured, under ${licence}`;
}

/** Ships the licence of everything in the build. */
export const licences = () => ({
  name: 'licences',
  config: () => ({ build: { license: { fileName: FILE } } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      bundle[FILE].source = `${[bundle[FILE].source.trim(), ...unlisted(), icons()].join('\n\n')}\n`;
    },
  },
});

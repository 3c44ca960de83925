import { readFileSync } from 'node:fs';

const FILE = 'licenses.txt';
const read = (path) => readFileSync(path, 'utf8').trim();

/** Vite lists only what the page's scripts import, which leaves out the fonts and the service worker. */
function unlisted() {
  const fonts = Object.keys(JSON.parse(read('package.json')).devDependencies).filter((name) =>
    name.startsWith('@fontsource/'),
  );
  return [...fonts, 'workbox-core'].map((name) => {
    const { version, license } = JSON.parse(read(`node_modules/${name}/package.json`));
    return `## ${name} - ${version} (${license})\n\n${read(`node_modules/${name}/LICENSE`)}`;
  });
}

function icons() {
  const { source, licence, author, artists } = JSON.parse(read('src/ui/screens/icon-credit.json'));
  return `## Icons (CC-BY-3.0)\n\nBy ${author}, from ${source}, recoloured, under ${licence}\nThe set's licence file, for its artists: ${artists}`;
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

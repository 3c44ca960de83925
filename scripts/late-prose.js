import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { normalizePath, parseSync, Visitor } from 'vite';

const TABLE = '/src/learn/rulebook/late-prose.ts';
/** The dock prints the text of an ability that can be ordered, so that must be at hand. */
const ORDERED = ['action', 'character-action', 'once-per-game'];

const isCard = ({ key }) => key?.name === 'summary';
const mayBeOrdered = ({ type, key, value }) =>
  type === 'SpreadElement' || key.name === 'power' || (key.name === 'kind' && ORDERED.includes(value.value));

/** The `text` and `ruling` strings of a pack's source that only the reader and the rulebook show, the last one first. */
export function proseIn(file, source) {
  const found = [];
  const ObjectExpression = ({ properties }) => {
    const late = properties.some(mayBeOrdered) && !properties.some(isCard) ? ['ruling'] : ['text', 'ruling'];
    for (const { key, value } of properties)
      if (late.includes(key?.name) && typeof value.value === 'string' && value.value) found.push(value);
  };
  new Visitor({ ObjectExpression }).visit(parseSync(file, source).program);
  return found.sort((a, b) => b.start - a.start);
}

/** Keeps the cards' long texts out of the first download: each gives way to a mark, which `inFull` looks up. */
export function lateProse() {
  const texts = [];
  const marked = new Map();
  let root;
  return {
    name: 'late-prose',
    apply: 'build',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
    },
    buildStart() {
      const files = globSync(['src/engine/packs/**/*.ts', '!**/rulebook.ts'], { cwd: root, absolute: true });
      for (const file of files.sort()) {
        let source = readFileSync(file, 'utf8');
        for (const { start, end, value } of proseIn(file, source))
          source = `${source.slice(0, start)}'¶${texts.push(value) - 1}'${source.slice(end)}`;
        marked.set(normalizePath(file), source);
      }
    },
    load: (id) => (id.endsWith(TABLE) ? `export const LATE_PROSE = ${JSON.stringify(texts)};` : marked.get(id)),
  };
}

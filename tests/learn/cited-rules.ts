import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import {
  applyAction,
  chanceOf,
  createGame,
  destinationsOf,
  directPath,
  LEVELS,
  offersOf,
  randomAction,
  tooEarly,
  viewOf,
} from '../../src/engine/app';

function* nodesOf(node) {
  yield node;
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* nodesOf(child);
}

export const engineSources = () =>
  readdirSync('src/engine', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join('src/engine', file), 'utf8'));

/** Every string that is shaped like a rule id, or is given to something called `rule`, directly or through a constant. */
export function citedInSource(sources) {
  const files = sources.map((source) => [...nodesOf(ts.createSourceFile('', source, ts.ScriptTarget.Latest))]);
  const ruleArgument = new Map();
  for (const node of files.flat()) {
    const index = (node.parameters ?? node.initializer?.parameters)?.findIndex(({ name }) => name.text === 'rule');
    if (node.name && index >= 0) ruleArgument.set(node.name.text, index);
  }
  return new Set(
    files.flatMap((nodes) => {
      const stringsOf = (value) => {
        if (!value) return [];
        if (ts.isStringLiteral(value)) return [value.text];
        if (ts.isConditionalExpression(value)) return [value.whenTrue, value.whenFalse].flatMap(stringsOf);
        if (!ts.isIdentifier(value)) return [];
        const constants = nodes.filter((node) => ts.isVariableDeclaration(node) && node.name.text === value.text);
        return constants.flatMap(({ initializer }) =>
          initializer && ts.isStringLiteral(initializer) ? initializer.text : [],
        );
      };
      return nodes.flatMap((node) => {
        if (ts.isStringLiteral(node)) return /^[a-z]+\.[a-z-]+$/.test(node.text) ? node.text : [];
        if (ts.isCallExpression(node)) return stringsOf(node.arguments[ruleArgument.get(node.expression.text)]);
        return node.name?.text === 'rule' ? stringsOf(node.initializer) : [];
      });
    }),
  );
}

/** Every `rule` in what the engine hands out during seeded random games. */
export function citedInPlay(gamesPerLevel) {
  const cited = new Set();
  const note = (handed) =>
    JSON.stringify(handed, (key, value) => {
      if (key === 'rule') cited.add(value);
      return value;
    });
  for (const level of LEVELS) {
    for (let seed = 1; seed <= gamesPerLevel; seed++) {
      const houseRules = ['easier-night', 'word-gets-around'];
      const modules = ['trains', 'rumors', 'expansion-1', 'expansion-2'].filter((id) => !tooEarly(id, level));
      let state = createGame({ level, modules, players: (seed % 4) + 1, houseRules, seed });
      const chance = chanceOf(seed);
      for (let turn = 0; !state.world.ending; turn++) {
        if (state.decision) note(viewOf(state).decision);
        else if (turn % 10 === 0)
          note([offersOf(state), state.world.units.map(({ id }) => destinationsOf(state, id, []))]);
        const outcome = applyAction(state, randomAction(directPath(state), chance));
        note(outcome.events);
        state = outcome.state;
      }
    }
  }
  return cited;
}

const above = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to: { path: to } });

/** Each tier may import only those after it. Folders of one tier do not import each other. */
const tiers = (root, ...rows) =>
  rows.flatMap((row, index) =>
    row.map((room) => {
      const allowed = [room, ...rows.slice(index + 1).flat()].join('|');
      return above(`${room}-imports-downward`, `^${root}/${room}/`, `^${root}/(?!(${allowed})/)`);
    }),
  );

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    above('engine-stands-alone', '^src/engine', '^src/(?!engine)|node_modules/(react|zustand)'),
    above('kernel-below-all', '^src/engine/kernel', '^src/engine/(?!kernel)'),
    above('rules-below-packs', '^src/engine/rules', '^src/engine/(?!kernel|rules)'),
    above('packs-below-api', '^src/engine/packs', '^src/engine/(?!kernel|rules|packs)'),
    above('api-knows-only-the-list', '^src/engine/api', '^src/engine/(packs/(?!(all|first)-packs)|index|app)'),
    above('api-below-assist', '^src/engine/api', '^src/engine/assist'),
    above('assist-below-the-faces', '^src/engine/assist', '^src/engine/(index|app)\\.ts$'),
    ...tiers('src', ['ui', 'cli'], ['store'], ['campaign', 'learn'], ['advisor'], ['engine']),
    ...tiers('src/ui', ['shell'], ['modes'], ['table'], ['kit']),
    above('kit-knows-no-store', '^src/ui/kit', '^src/(?!ui/kit|engine)'),
    above('table-knows-no-mode', '^src/ui/table', '^src/(store/modes|campaign|learn)/'),
    above('engine-through-its-face', '^src/(?!engine)', '^src/engine/(?!app\\.ts$)'),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};

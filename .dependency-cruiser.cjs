const above = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to: { path: to } });

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    above('engine-stands-alone', '^src/engine', '^src/(?!engine)|node_modules/(react|zustand)'),
    above('kernel-below-all', '^src/engine/kernel', '^src/engine/(?!kernel)'),
    above('rules-below-packs', '^src/engine/rules', '^src/engine/(?!kernel|rules)'),
    above('packs-below-api', '^src/engine/packs', '^src/engine/(?!kernel|rules|packs)'),
    above('api-knows-only-the-list', '^src/engine/api', '^src/engine/(packs/(?!(all|first)-packs)|index|app)'),
    above('api-below-assist', '^src/engine/api', '^src/engine/assist'),
    above('advisor-below-store', '^src/advisor', '^src/(store|learn|ui|cli)'),
    above('store-and-learn-below-ui', '^src/(store|learn)', '^src/(ui|cli)'),
    above('engine-through-its-face', '^src/(?!engine)', '^src/engine/(?!app\\.ts$)'),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};

const above = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to: { path: to } });

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    above('engine-stands-alone', '^src/engine', '^src/(?!engine)|node_modules/(react|zustand)'),
    above('advisor-below-store', '^src/advisor', '^src/(store|learn|ui|cli)'),
    above('store-and-learn-below-ui', '^src/(store|learn)', '^src/(ui|cli)'),
    above('engine-through-its-index', '^src/(?!engine)', '^src/engine/(?!index\\.ts$)'),
    above(
      'core-names-no-plugin',
      '^src/engine/(core|board|combat|round|actions)/',
      '^src/engine/(cards|units|trains|rumors|research|tunnel|house|view|scenario|text)/',
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const HOSTS = 'desktop|cli|web';

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('core-imports-only-core', { path: '^src/main/core' }, { path: '^src/(?!main/core)' }),
    forbid('core-is-pure', { path: '^src/main/core' }, { dependencyTypes: ['core'] }),
    forbid('adapters-sit-below-api', { path: '^src/main/adapters' }, { path: `^src/main/(api|${HOSTS})` }),
    forbid('api-sits-below-hosts', { path: '^src/main/api' }, { path: `^src/main/(${HOSTS})` }),
    forbid('hosts-go-through-api', { path: `^src/main/(${HOSTS})` }, { path: '^src/main/(adapters|core)' }),
    forbid('main-knows-no-window-code', { path: '^src/main' }, { path: '^src/(renderer|preload)' }),
    forbid('window-sees-only-api', { path: '^src/(renderer|preload)' }, { path: '^src/main/(?!api/)' }),
    forbid(
      'window-takes-only-types',
      { path: '^src/(renderer|preload)' },
      { path: '^src/main', dependencyTypesNot: ['type-only'] },
    ),
    forbid('window-has-no-node', { path: '^src/renderer' }, { dependencyTypes: ['core'] }),
    forbid(
      'electron-stays-in-desktop',
      { pathNot: '^src/(main/desktop|preload)' },
      { path: 'node_modules/electron/' },
    ),
    forbid(
      'one-door-to-git',
      { pathNot: '^src/main/adapters/git' },
      { path: 'node_modules/isomorphic-git/' },
    ),
    forbid(
      'few-doors-to-processes',
      { pathNot: '^src/main/(adapters/(runner|git/system)/|desktop/launcher|cli/open-workbench)' },
      { path: '^(node:)?child_process$' },
    ),
    forbid('one-door-to-sql', { pathNot: '^src/main/adapters/index' }, { path: 'node_modules/sql[.]js/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};

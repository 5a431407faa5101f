/** `npm run test:mutants`: whether the tests notice a change in the code that decides. See docs/testing.md. */
export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutants.config.ts', related: false },
  mutate: [
    'src/main/core/gates/*.ts',
    'src/main/core/gates/preconditions/*.ts',
    // Only tests that start processes reach these.
    '!src/main/core/gates/{methods,method-gate}.ts',
    '!src/main/core/gates/preconditions/{criteria,norm}.ts',
    'src/main/core/triage.ts',
    'src/main/core/spot-check/sample.ts',
  ],
  // Nearly every string here is a message.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  disableTypeChecks: false,
  incremental: true,
  incrementalFile: 'test-results/mutants/incremental.json',
  tempDirName: 'test-results/mutants/sandbox',
  reporters: ['progress-append-only', 'clear-text', 'json'],
  jsonReporter: { fileName: 'test-results/mutants/report.json' },
  clearTextReporter: { logTests: false, reportTests: false },
};

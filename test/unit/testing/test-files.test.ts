import { expect, it } from 'vitest';
import { testFileMatcher } from '../../../src/main/core/testing/test-files';
import { sourceFiles } from '../../support/renar';

const words = (text: string) => text.trim().split(/\s+/);

it('knows the usual names of test files', () => {
  const paths = words(`
    src/fare.test.ts src/Fare.spec.jsx test/fare.mjs src/__tests__/fare.js cypress/fare.cy.ts
    test_fare.py app/fare_test.py app/tests.py fare/fare_test.go src/fare.rs features/fare.feature
    src/test/java/Fares.java lib/FareIT.kt src/androidTest/Fares.kt Hire.Tests/Fares.cs FareTests.cs
    lib/fare_spec.rb test/fare_test.rb app/FareTest.php ../hire.src/test/fare.js`);
  expect(paths.filter(testFileMatcher([], []))).toEqual(paths);
});

it('leaves out the product, data, and what is installed', () => {
  const paths = words(`
    src/fare.ts src/latest.js contest.py test/fare.go src/main/Latest.java test/fare.test.md
    test/fixtures/a.test.js node_modules/a/a.test.js vendor/a/a_test.go target/debug/out.rs test/types.d.ts`);
  expect(paths.filter(testFileMatcher([], []))).toEqual([]);
});

it('adds the code that a TESTING.md or a suite lists', () => {
  const files = sourceFiles({
    'till/TESTING.md': '---\nsuite: make\ntest_files: ["checks/**", "**/*.bats"]\n---\n',
    'broken/TESTING.md': '---\nsuite: [\n---\n',
  });
  const suites = [{ folder: 'dock', plan: { testFiles: ['*.sh'] } }, { folder: 'till' }];
  const listed = ['till/checks/fare.js', 'till/fare.bats', 'dock/lock.sh'];
  const others = ['checks/fare.js', 'till/checks/receipt.png', 'till/node_modules/a/a.bats'];
  expect([...listed, ...others].filter(testFileMatcher(files, suites))).toEqual(listed);
});

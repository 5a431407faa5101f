/** The commands, in CPU time. Each yields `[what, measurement, target in R]`. */
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from './generate.mjs';
import { junitOf } from './project.mjs';

const CASES_PER_ARTIFACT = 5;

export function* checks({ tracebench, home }) {
  rmSync(join(home, 'cache'), { recursive: true, force: true });
  yield ['check, no cache', tracebench('check'), 4.5];
  yield ['check, nothing changed', tracebench('check'), 2];
}

export function* otherCommands({ tracebench, folder, home, tests, size, commits, artifacts }) {
  rmSync(join(home, 'cache'), { recursive: true, force: true });
  yield [
    'HTML acceptance report, from cold',
    tracebench('report', 'acceptance', '--out', join(home, 'report.html')),
    8,
  ];
  yield [`audit of ${commits} commits`, tracebench('audit'), 15];
  appendFileSync(join(folder, artifacts[0]), '\nSee the journal.\n');
  git(folder, 'commit', '--quiet', '--message', 'Point at the journal', artifacts[0]);
  yield ['audit, after one more', tracebench('audit'), 3];

  const [report, cases] = [join(home, 'junit.xml'), size * CASES_PER_ARTIFACT];
  writeFileSync(report, junitOf(tests, cases));
  yield [`ingest ${cases} JUnit cases`, tracebench('ingest', report, '--rev', 'HEAD'), 6];
}

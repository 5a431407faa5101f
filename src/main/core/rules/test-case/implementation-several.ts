import type { Check } from '../../model/node';
import { valueAt } from '../../text/fields';
import { breachAt, has } from '../artifact/fields';
import { matchesIn } from '../../testing/test-code';
import { defineRule } from '../rule';
import type { Subject } from '../subject';
import { allTests } from './checks';
import { LOCATION } from './implementations';

const SECOND_LOCATION = /^(?:(?!::).)*::.*[,;]\s*[\w./\\-]+\.\w+::/m;

function faultOf(subject: Subject, test: Check): string | undefined {
  const written = valueAt(test.fields, LOCATION);
  if (typeof written !== 'string')
    return has(test.fields, LOCATION) ? 'is a list or a map, not one text' : undefined;
  if (SECOND_LOCATION.test(written)) return 'names several tests';
  const code = subject.testCodeOf(test);
  return code && matchesIn(code) > 1 ? `fits ${matchesIn(code)} tests in ${code.file}` : undefined;
}

export default defineRule({
  id: 'implementation-several',
  topic: 'automation',
  section: '§9.17.2',
  severity: 'error',
  level: 3,
  requires: 'A test has one location, which names one implementation.',
  fix: 'Name one test, as in "test/pay.test.js::cart > refuses an empty cart", and give any other a TC of its own.',
  *check(subject) {
    for (const test of allTests(subject)) {
      const fault = faultOf(subject, test);
      if (fault) yield breachAt(subject, test, LOCATION, `The location of ${test.id} ${fault}.`);
    }
  },
});

import { scopeAndAbove } from '../../formats/renar/ids';
import { listed } from '../../phrases';
import { wordAt } from '../../text/fields';
import { breachAt } from '../artifact/fields';
import { defineRule } from '../rule';
import { manifestsOf } from './records';

export default defineRule({
  id: 'manifest-first-party',
  topic: 'manifest',
  section: '§13.4.2',
  severity: 'warning',
  level: 1,
  edition: '1.1',
  requires: 'A project that confirms its own requirements has no ACTZ and no acceptance tests.',
  fix: 'Set confirmation to second-party if there is a client.',
  *check(subject) {
    for (const node of manifestsOf(subject)) {
      if (wordAt(node.fields, 'confirmation') !== 'first-party') continue;
      const contractual = subject
        .all('ACTZ', 'AT')
        .filter(({ scope }) => scopeAndAbove(scope).includes(node.scope));
      if (contractual.length > 0)
        yield breachAt(
          subject,
          node,
          'confirmation',
          `The manifest says that there is no client, but the project has ${listed(contractual.map(({ id }) => id))}.`,
        );
    }
  },
});

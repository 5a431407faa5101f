import { counted } from '../../phrases';
import { wordAt } from '../../text/fields';
import { defineRule } from '../rule';
import { clausePairsOf } from './clause-pairs';

// A warning, because some clauses only give context. The release gate blocks on each.
export default defineRule({
  id: 'clause-untested',
  topic: 'acceptance',
  section: '§9.19.6',
  severity: 'warning',
  level: 2,
  aboutAbsence: true,
  requires:
    'Each clause with text of its own is cited by an AT, unless it has nothing to test or the project is first-party.',
  fix: 'Generate a pair of acceptance tests for it, or record in Acceptance that it has nothing to test.',
  *check(subject) {
    if (wordAt(subject.manifest?.fields, 'confirmation') === 'first-party') return;
    const untested = clausePairsOf(subject).filter(
      ({ positive, negative }) => positive.length + negative.length === 0,
    );
    if (subject.all('AT').length > 0) {
      for (const { clause } of untested)
        yield { node: clause, line: clause.line, message: `No acceptance test cites ${clause.id}.` };
      return;
    }
    const [node] = subject.all('TZ');
    if (!node || untested.length === 0) return;
    yield {
      node,
      line: subject.lineOf(node, 'id'),
      message: `The project has no acceptance tests for the ${counted(untested.length, 'clause')} of its contract.`,
      fix: 'Generate them from the contract, in isolation, before the trials.',
    };
  },
});

import { defineRule } from '../rule';
import { claimedArtifact, claimedBy, numbersClaimed } from './addresses';
import { statementsIn } from './statements-in';

/** RENAR 1.0 gives a claim no form, so a label such as `§2.1` is let be. */
const IS_SENTENCE = /\S+\s+\S+\s+\S/;

export default defineRule({
  id: 'task-claim-unknown',
  topic: 'pairing',
  section: '§9.19.7',
  severity: 'warning',
  level: 3,
  requires: 'A claim that is written out in words quotes a statement of what the TC verifies.',
  fix: 'Quote the statement as it reads now, or give its address, as in "SR-01#2".',
  *check(subject) {
    for (const node of subject.all('TC')) {
      const targets = subject.graph.targets(node, 'verifies');
      const unknown = claimedBy(node).find(
        (entry) =>
          entry.number === undefined &&
          IS_SENTENCE.test(entry.text) &&
          targets.every((target) => numbersClaimed(subject, node, target, entry).length === 0),
      );
      const claim = unknown && claimedArtifact(subject, node);
      if (!claim || statementsIn(claim).length === 0) continue;
      const message = `${node.id} claims "${unknown.text}", which is no statement of ${claim.id}.`;
      yield { node, line: subject.lineOf(node, 'verifies-claims', unknown.index), message };
    }
  },
});

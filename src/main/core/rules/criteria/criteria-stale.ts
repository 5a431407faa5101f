import { isLyceumRun } from '../../lyceum/imported';
import { listed } from '../../phrases';
import { defineRule } from '../rule';

export default defineRule({
  id: 'criteria-stale',
  topic: 'criteria',
  severity: 'warning',
  failsCi: true,
  level: 1,
  requires: "No result of a criterion's check is older than the code or the wording that it speaks of.",
  fix: 'Run the checks again, and sign the manual ones off again.',
  *check({ graph, assessment }) {
    // What Lyceum ran for units that have since closed was true of its time.
    const stale = graph.checks.filter((check) => {
      const { stale: isStale, runId = '' } = assessment.evidenceOf(check);
      return check.live && check.method && isStale && !isLyceumRun(runId);
    });
    const [node] = stale;
    const have = stale.length === 1 ? 'has a stale result' : 'have stale results';
    if (node) yield { node, line: node.line, message: `${listed(stale.map(({ id }) => id))} ${have}.` };
  },
});

import { isGreen } from '../../evidence/types';
import { defineRule } from '../rule';

export default defineRule({
  id: 'status-unsupported',
  topic: 'criteria',
  severity: 'warning',
  level: 1,
  requires: 'A criterion whose file says that it passes has evidence that it does.',
  fix: 'Run its check. A stored status is never evidence.',
  *check({ graph, assessment }) {
    for (const node of graph.live('criterion'))
      if (node.status === 'pass' && !isGreen(assessment.stateOf(node)))
        yield {
          node,
          line: node.line,
          message: `${node.id} is written down as passed, but no fresh evidence shows that.`,
        };
  },
});

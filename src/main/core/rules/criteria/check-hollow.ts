import { defineRule } from '../rule';

export default defineRule({
  id: 'check-hollow',
  topic: 'criteria',
  severity: 'warning',
  level: 1,
  requires: 'A check is able to fail: its command checks something, and the test that it names is there.',
  fix: 'Bind it to a command that fails when the criterion is broken.',
  *check({ graph }) {
    for (const node of graph.checks)
      if (node.live && node.check.hollow)
        yield {
          node,
          line: node.line,
          message: `A pass of ${node.id} would show nothing. ${node.check.hollow}`,
        };
  },
});

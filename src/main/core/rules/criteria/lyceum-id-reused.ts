import { defineRule } from '../rule';

export default defineRule({
  id: 'lyceum-id-reused',
  topic: 'lyceum',
  severity: 'error',
  level: 1,
  requires: 'The id of a criterion that was withdrawn or removed is never given to another.',
  fix: 'Give the new criterion the next free number, and keep the old one as withdrawn.',
  *check({ graph, methods }) {
    for (const { root, id, commit, reused } of methods?.lyceum?.retired ?? []) {
      const node = reused ? graph.node(root + id) : undefined;
      if (node)
        yield {
          node,
          line: node.line,
          message: `${id} was retired in ${commit.slice(0, 7)}, and now means something else.`,
        };
    }
  },
});

import { defineRule } from '../rule';

export default defineRule({
  id: 'lyceum-criterion-removed',
  topic: 'lyceum',
  severity: 'warning',
  level: 1,
  requires: 'A criterion that is no longer wanted stays in place, marked as withdrawn.',
  fix: 'Put it back, with a text that starts with "Withdrawn".',
  *check({ graph, methods }) {
    for (const { root, id, file, commit } of methods?.lyceum?.retired ?? [])
      if (!graph.node(root + id))
        yield {
          file,
          line: 1,
          artifact: id,
          message: `${id} was defined in ${commit.slice(0, 7)}, and is gone.`,
        };
  },
});

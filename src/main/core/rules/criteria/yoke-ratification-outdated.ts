import { CRITERIA_DOCUMENT } from '../../formats/yoke';
import { standingOf } from '../../yoke/ratification';
import { defineRule } from '../rule';

export default defineRule({
  id: 'yoke-ratification-outdated',
  topic: 'yoke',
  severity: 'error',
  level: 1,
  requires: 'A document that says it is ratified has not changed since.',
  fix: 'Ratify it again with "tracebench ratify", or restore it.',
  *check(subject) {
    for (const node of subject.all(CRITERIA_DOCUMENT)) {
      const { state, text } = standingOf(subject, node);
      if (state === 'changed') yield { node, line: node.line, message: text };
    }
  },
});

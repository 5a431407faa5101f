import { listed } from '../../phrases';
import { linksOf } from '../artifact/links';
import { defineRule } from '../rule';
import { writtenAddresses } from './addresses';
import { isClaim, statementsIn } from './statements-in';

export default defineRule({
  id: 'statement-address-missing',
  topic: 'pairing',
  section: '§15.1.1',
  severity: 'error',
  level: 1,
  edition: '1.1',
  requires: 'A TC names the statement that it covers when its target has more than one.',
  fix: 'Add "statement: N" to the verifies entry.',
  *check(subject) {
    for (const node of subject.all('TC')) {
      const open = subject.graph
        .targets(node, 'verifies')
        .filter((claim) => claim.live && isClaim(claim) && statementsIn(claim).length > 1)
        .filter((claim) => writtenAddresses(subject, node, claim).length === 0);
      const link = linksOf(subject, node, 'verifies').find(({ to }) => to === open[0]?.key);
      if (!link) continue;
      const targets = open.map((claim) => `the ${statementsIn(claim).length} statements of ${claim.id}`);
      yield {
        node,
        line: link.line,
        message: `${node.id} does not say which of ${listed(targets)} it covers.`,
      };
    }
  },
});

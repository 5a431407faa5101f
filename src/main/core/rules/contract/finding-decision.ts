import type { Link } from '../../model/link';
import { wordAt } from '../../text/fields';
import { documentOf, isLost, linksOf } from '../artifact/links';
import { followsDraft } from '../artifact/states';
import { defineRule } from '../rule';
import type { Subject } from '../subject';
import { isSettled } from './findings';

export default defineRule({
  id: 'finding-decision',
  topic: 'interpretation',
  section: '§7.13',
  severity: 'error',
  fatal: true,
  level: 3,
  yieldsTo: ['ambiguous-reference'],
  requires: 'A resolved finding is decided in a clause of a signed ACTZ.',
  fix: 'Have both sides sign the decision, and cite it in decided-in, as in "ACTZ-001 §2".',
  *check(subject) {
    // With no client there is nobody to sign an ACTZ.
    if (followsDraft(subject) || wordAt(subject.manifest?.fields, 'confirmation') === 'first-party') return;
    for (const node of subject.all('finding').filter(isSettled)) {
      const links = linksOf(subject, node, 'decided-in');
      if (links.length === 0)
        yield {
          node,
          line: node.line,
          message: `${node.id} is resolved, but names no clause of an ACTZ in decided-in.`,
        };
      for (const link of links) {
        const fault = faultOf(subject, link);
        if (fault)
          yield { node, line: link.line, message: `${node.id} is decided in ${link.to}, which ${fault}.` };
      }
    }
  },
});

function faultOf(subject: Subject, link: Link): string | undefined {
  const target = link.resolved ? subject.graph.node(link.to) : undefined;
  if (!target) return isLost(subject, link) ? 'does not exist' : undefined;
  const document = documentOf(subject, target);
  if (document.kind !== 'ACTZ' || target === document) return 'is not a clause of an ACTZ';
  // A superseded ACTZ was signed, and the approved ADAPT that cites it may not be edited.
  return document.live || document.status === 'superseded' ? undefined : 'is not signed';
}

/** Each clause or requirement that a person can map, with what has been said of it so far. */
import { isMappable } from '../acceptance/exemption';
import type { Assessment } from '../assessment';
import { closure } from '../collections';
import { amendmentsOf, hasOwnText } from '../contract-clauses';
import { checksOf, lackOf } from '../criteria/missing';
import type { State } from '../evidence/types';
import { titleFrom } from '../formats/renar/parse/title';
import type { Check, TraceNode } from '../model/node';

export interface WorksheetCheck extends Pick<TraceNode, 'key' | 'id' | 'title'> {
  state: State;
  location?: string;
  /** Markdown, for a trial by hand. */
  trial?: { steps?: string; expected?: string };
  negative: boolean;
  mappedBy?: string;
  /** The id of its link, where a person made that here, and so can confirm or remove it. */
  link?: string;
  outdated: boolean;
  /** What stands between it and a pass that counts. */
  lack?: { text: string; next: string };
}

export interface WorksheetRow extends Pick<TraceNode, 'key' | 'id' | 'title'> {
  /** The id of the document that holds it. */
  document: string;
  /** Its id within that. */
  number: string;
  /** The titles of the sections that it lies in, outermost first. */
  sections: string[];
  /** False when its title is only the opening of its text. */
  hasOwnTitle: boolean;
  /** Markdown. */
  text: string;
  amendments: { id: string; text: string }[];
  state: State;
  /** `review` is for a link that was made to an earlier wording. */
  progress: 'open' | 'review' | 'linked' | 'exempt';
  exemption?: { reason: string; by: string };
  checks: WorksheetCheck[];
}

export const isOnWorksheet = (node: TraceNode): boolean =>
  node.live && isMappable(node) && (node.role !== 'clause' || hasOwnText(node));

export function worksheetOf(assessment: Assessment): WorksheetRow[] {
  const { graph } = assessment;
  // Where a project has acceptance tests, test cases are not enough for a clause.
  const testCasesDo = graph.live('acceptance-test').length === 0;
  const viaRequirements = new Set(
    assessment.clauses.flatMap(({ clause, tests }) => (tests.length > 0 ? clause : [])),
  );
  return graph.nodes.filter(isOnWorksheet).map((node) => {
    const { key, id, title, body, role } = node;
    const [document = node, ...sections] = closure([node], (part) => graph.targets(part, 'part-of'))
      .slice(1)
      .reverse();
    const checks = checksOf(assessment, node).map((check) => rowOf(check, node, assessment));
    const exemption = assessment.exemptionOf(node);
    const isLinked = checks.length > 0 || (testCasesDo && viaRequirements.has(node));
    return {
      ...{ key, id, title, checks, text: body, document: document.id, state: assessment.stateOf(node) },
      number: role === 'clause' ? id.slice(document.id.length + 1) : id,
      hasOwnTitle: body !== '' && title !== titleFrom(body),
      sections: sections.map((section) => section.title),
      amendments:
        role === 'clause' ? amendmentsOf(graph, node).map((one) => ({ id: one.id, text: one.body })) : [],
      progress: exemption
        ? 'exempt'
        : checks.some(({ outdated }) => outdated)
          ? 'review'
          : isLinked
            ? 'linked'
            : 'open',
      exemption: exemption && { reason: exemption.reason, by: exemption.by },
    };
  });
}

function rowOf(check: Check, claim: TraceNode, assessment: Assessment): WorksheetCheck {
  const { location, manual, criteria, negative, mapped } = check.check;
  const isOwn = assessment.graph.targets(check, 'verifies').includes(claim);
  const lack = lackOf(check, 'It', assessment);
  return {
    ...{ key: check.key, id: check.id, title: check.title, location, negative },
    state: assessment.stateOf(check),
    trial: manual === undefined ? undefined : { steps: criteria.steps, expected: criteria.pass },
    mappedBy: mapped?.by,
    link: isOwn ? mapped?.id : undefined,
    outdated: isOwn && mapped?.outdated !== undefined,
    lack: lack && { text: lack.text, next: lack.next },
  };
}

import { z } from 'zod';
import { closure } from '../collections';
import { isSamePerson, personIn } from './message';
import type { AuditFinding, ContentChange, Person } from './types';

/** An engineer's approval of what one commit changed (RENAR §9.13.2). */
export const changeApproval = z.object({
  commit: z.string().min(1),
  author: z.object({ name: z.string(), email: z.string() }),
  by: z.string().min(1),
  reason: z.string().min(1),
  at: z.iso.datetime(),
  findings: z
    .array(
      z.object({
        rule: z.string(),
        artifact: z.string(),
        subject: z.string(),
        from: z.string(),
        to: z.string(),
      }),
    )
    .min(1),
});

export type ChangeApproval = z.infer<typeof changeApproval>;

export const contentOf = ({ content, rule, artifact, commit = '' }: AuditFinding): ContentChange =>
  content ?? { subject: `${rule} of ${artifact}`, from: '', to: commit };

export const isOwnApproval = (by: string, author: Person): boolean => isSamePerson(personIn(by), author);

/**
 * The approvals that settle a finding, in the order of their changes. They go by content, so they outlive a rebase,
 * and approvals of consecutive changes together settle their squash.
 */
function approvalsOf(finding: AuditFinding, approvals: readonly ChangeApproval[]): ChangeApproval[] {
  const { subject, from, to } = contentOf(finding);
  const steps = approvals
    .filter(
      ({ by, commit, author }) => !isOwnApproval(by, (commit === finding.commit && finding.author) || author),
    )
    .flatMap((approval) =>
      approval.findings.filter((step) => step.subject === subject).map((step) => ({ ...step, approval })),
    );
  const onward = closure(
    steps.filter((step) => step.from === from),
    (last) => (last.to === to ? [] : steps.filter((step) => step.from === last.to)),
  );
  const end = onward.findIndex((step) => step.to === to);
  return finding.approvable ? onward.slice(0, end + 1).map(({ approval }) => approval) : [];
}

/**
 * Lowers each approved finding to `info`. Findings come oldest first. An approval speaks for one commit: its own,
 * or the first to make the same change once its own has left the history.
 */
export function withApprovals(
  findings: readonly AuditFinding[],
  approvals: readonly ChangeApproval[],
  isInHistory: (commit: string) => boolean,
): AuditFinding[] {
  const heirs = new Map(approvals.map((approval) => [approval, new Map<string, string | undefined>()]));
  return findings.map((finding) => {
    const { subject } = contentOf(finding);
    const speaksFor = (approval: ChangeApproval) =>
      isInHistory(approval.commit) ? approval.commit : (heirs.get(approval)?.get(subject) ?? finding.commit);
    const used = approvalsOf(
      finding,
      approvals.filter((approval) => speaksFor(approval) === finding.commit),
    );
    for (const approval of used) heirs.get(approval)?.set(subject, finding.commit);
    const last = used.at(-1);
    if (!last) return finding;
    const { by, reason, at } = last;
    return { ...finding, severity: 'info', approvable: false, approval: { by, reason, at } };
  });
}

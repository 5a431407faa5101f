import type { Input } from '../../main/api/contract';
import type { Answer, Pattern, QuestionId } from '../../main/api/views';

export interface Draft {
  answers: Partial<Record<QuestionId, Answer>>;
  issue: string;
  pattern?: Pattern;
}

export const BLANK_DRAFT: Draft = { answers: {}, issue: '' };

export const needsIssue = ({ answers }: Draft) => Object.values(answers).includes('no');

/** The review to record, once every question is answered and any "no" is explained. */
export function finishedReview(
  key: string,
  draft = BLANK_DRAFT,
): Input<'spot-check.record'>['reviews'][number] | undefined {
  const { criteria, judge, preconditions, scope } = draft.answers;
  const issue = draft.issue.trim() || undefined;
  if (!criteria || !judge || !preconditions || !scope || (needsIssue(draft) && !issue)) return undefined;
  return { key, answers: { criteria, judge, preconditions, scope }, issue, pattern: draft.pattern };
}

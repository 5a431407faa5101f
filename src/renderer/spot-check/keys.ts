import type { Answer, SpotCheckDraw, SpotCheckPick } from '../../main/api/views';
import { usePlainKeys } from '../commands/usePlainKeys';
import { requestReplay } from '../proving/store';
import { editDraft, review } from './store';

const ANSWERS: Partial<Record<string, Answer>> = { Y: 'yes', N: 'no', X: 'not-applicable' };
const STEPS: Partial<Record<string, number>> = { J: 1, K: -1 };

export const KEYS = [
  ['Y N X', 'answer the next question'],
  ['U', 'undo'],
  ['I', 'issue'],
  ['J K', 'next, previous'],
  ['P', 'prove'],
] as const;

/** One key for each step of a review, wherever the focus is, unless it is in a field. */
export function useReviewKeys({ sample, questions }: SpotCheckDraw, pick: SpotCheckPick | undefined) {
  usePlainKeys((key, event) => {
    if (!pick) return;
    const [answer, next] = [ANSWERS[key], sample[sample.indexOf(pick) + (STEPS[key] ?? NaN)]];
    if (answer)
      editDraft(pick, ({ answers }) => {
        const open = questions.find(({ id }) => !answers[id]);
        return { answers: open ? { ...answers, [open.id]: answer } : answers };
      });
    else if (key === 'U')
      editDraft(pick, ({ answers }) => ({
        answers: { ...answers, [questions.findLast(({ id }) => answers[id])?.id ?? 'criteria']: undefined },
      }));
    else if (next) review(next.key);
    else if (key === 'I') document.querySelector<HTMLElement>('.spot-check-issue input')?.focus();
    else if (key === 'P') void requestReplay(pick.key, undefined);
    else return;
    event.preventDefault();
  });
}

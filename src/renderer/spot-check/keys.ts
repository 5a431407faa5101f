import { useEffect, useEffectEvent } from 'react';
import type { Answer, SpotCheckDraw, SpotCheckPick } from '../../main/api/views';
import { keyOf } from '../commands/shortcuts';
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

const isTyping = (target: EventTarget | null) =>
  target instanceof Element &&
  target.matches('input:not([type=radio]), textarea, select, dialog *, .monaco-editor *');

/** One key for each step of a review, wherever the focus is, unless it is in a field. */
export function useReviewKeys({ sample, questions }: SpotCheckDraw, pick: SpotCheckPick | undefined) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!pick || event.ctrlKey || event.metaKey || event.altKey || isTyping(event.target)) return;
    const key = keyOf(event);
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
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

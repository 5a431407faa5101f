import { useState } from 'react';
import type { Decision, RatificationView } from '../../main/api/views';
import { useCriteria } from '../criteria/store';
import { useAction } from '../engine/useAction';
import { RadioField, TextField } from '../ui/Fields';
import { Note } from '../ui/Notice';
import { SignedDialog } from '../ui/SignedDialog';
import { plural } from '../words/format';

export const DECISIONS: Record<Decision, string> = {
  'approve-and-continue': 'Approve and continue',
  approve: 'Approve',
  revise: 'Revise',
  reject: 'Reject',
};

const DESPITE_QUESTIONS = [
  ['approve', 'Approve, and stop there'],
  ['approve-and-continue', 'Continue all the same'],
] as const;

interface Props {
  decision: Decision;
  shown: RatificationView;
  onClose: () => void;
}

export function DecisionDialog({ decision: asked, shown, onClose }: Props) {
  const { key, title, sha256, statement, openQuestions } = shown;
  const warns = asked === 'approve-and-continue' && openQuestions.length > 0;
  const [decision, setDecision] = useState(warns ? 'approve' : asked);
  const [feedback, setFeedback] = useState('');
  const action = useAction();

  async function sign(by: string) {
    const reply = await action.call('ratification.decide', {
      id: key,
      sha256,
      decision,
      by,
      feedback: feedback.trim() || undefined,
    });
    if (!reply.ok) return;
    onClose();
    if (decision === 'approve-and-continue')
      useCriteria.setState({ tab: 'criteria', search: key, unmetOnly: false });
  }

  return (
    <SignedDialog
      title={`${DECISIONS[asked]}: ${title}`}
      verb={DECISIONS[decision]}
      destructive={asked === 'reject'}
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      {asked.startsWith('approve') && <p className="quote">{statement}</p>}
      {warns && (
        <>
          <Note tone="amber">The document has {plural(openQuestions.length, 'open question')}.</Note>
          <RadioField<Decision>
            label="Next"
            options={DESPITE_QUESTIONS}
            value={decision}
            onChange={setDecision}
          />
        </>
      )}
      {asked === 'revise' && (
        <TextField required label="What is to change" rows={3} value={feedback} onChange={setFeedback} />
      )}
      {asked === 'reject' && <p>The document is marked as rejected, and the work goes back to its spec.</p>}
    </SignedDialog>
  );
}

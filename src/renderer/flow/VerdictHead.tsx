import { useState } from 'react';
import type { FlowCriterionView } from '../../main/api/views';
import { HOLDS } from '../criteria/SignOffButton';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { RunButton } from '../run/RunButton';
import { withConsent } from '../run/store';
import { Dialog } from '../ui/Dialog';
import { RadioField, ReasonField } from '../ui/Fields';
import { FailureNote, Loaded } from '../ui/Notice';
import { Section } from '../ui/Section';
import { SignedDialog } from '../ui/SignedDialog';
import { Badge } from '../ui/Status';
import { WriteButton } from '../ui/WriteButton';
import { FLOW_VERDICTS } from './words';

export function VerdictHead({ criterion, hasJudge }: { criterion: FlowCriterionView; hasJudge: boolean }) {
  const { key, issue, text, verdict, reasons, reviewable, plan } = criterion;
  const [dialog, setDialog] = useState<'review' | 'pack'>();
  const judging = useAction();
  const close = () => setDialog(undefined);
  const judge = () =>
    withConsent(async () => {
      await judging.call('bundle.judge', { id: issue });
    });
  return (
    <header className="stack tight" role="group" aria-label="Verdict">
      <div className="inline">
        <h2 className="grow">{text}</h2>
        <Badge look={FLOW_VERDICTS[verdict]} />
      </div>
      <ul className="bullets muted">
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <div className="inline wrap">
        {plan.command && <RunButton test={key}>Run its command</RunButton>}
        {reviewable && <WriteButton onClick={() => setDialog('review')}>Review…</WriteButton>}
        <button type="button" className="button" onClick={() => setDialog('pack')}>
          Judge’s pack
        </button>
        {hasJudge && (
          <WriteButton disabled={judging.busy} onClick={() => void judge()}>
            Ask the judge
          </WriteButton>
        )}
      </div>
      <FailureNote failure={judging.failure} />
      {dialog === 'review' && <ReviewDialog criterion={criterion} onClose={close} />}
      {dialog === 'pack' && <PackDialog issue={issue} onClose={close} />}
    </header>
  );
}

function ReviewDialog({ criterion, onClose }: { criterion: FlowCriterionView; onClose: () => void }) {
  const action = useAction();
  const [result, setResult] = useState<'pass' | 'fail'>('pass');
  const [rationale, setRationale] = useState('');
  async function sign(by: string) {
    const verdict = result === 'pass' ? 'PASS' : 'FAIL';
    if ((await action.call('bundle.review', { id: criterion.key, verdict, rationale, by })).ok) onClose();
  }
  return (
    <SignedDialog
      title={`Review ${criterion.id}`}
      verb="Record"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <p className="quote">{criterion.text}</p>
      <RadioField label="Verdict" options={HOLDS} value={result} onChange={setResult} />
      <ReasonField value={rationale} onChange={setRationale} />
    </SignedDialog>
  );
}

const textOf = (base64: string) =>
  new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));

function PackDialog({ issue, onClose }: { issue: string; onClose: () => void }) {
  return (
    <Dialog title={`The judge’s pack for ${issue}`} onDismiss={onClose}>
      <p className="muted">This is all that the judge is given: no diff, no notes.</p>
      <Loaded query={useQuery('bundle.pack', { id: issue })}>
        {({ files }) =>
          files.map(({ name, content }) => (
            <Section key={name} title={name}>
              {name.endsWith('.md') ? (
                <pre className="output" tabIndex={0}>
                  {textOf(content)}
                </pre>
              ) : (
                <img
                  alt={`The screenshot ${name}`}
                  className="flow-screenshot"
                  src={`data:image/png;base64,${content}`}
                />
              )}
            </Section>
          ))
        }
      </Loaded>
    </Dialog>
  );
}

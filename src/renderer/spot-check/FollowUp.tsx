import { Check, Flag, PencilLine } from 'lucide-react';
import { useState } from 'react';
import type { SpotCheckStatus } from '../../main/api/views';
import { saveFile } from '../engine/save-file';
import { useAction } from '../engine/useAction';
import { inspect } from '../state/navigation';
import { ReasonField } from '../ui/Fields';
import { Empty, Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { SignedDialog } from '../ui/SignedDialog';
import { Some } from '../ui/Some';
import { Badge } from '../ui/Status';
import { WriteButton } from '../ui/WriteButton';
import { dateTime, plural } from '../words/format';

const STANDINGS = {
  open: { label: 'Open', tone: 'red', icon: Flag },
  changed: { label: 'Changed', tone: 'amber', icon: PencilLine },
  fixed: { label: 'Fixed', tone: 'grey', icon: Check },
} as const;

export function FollowUp({ status: { findings, patterns, guidance } }: { status: SpotCheckStatus }) {
  const [closing, setClosing] = useState<string>();
  if (findings.length === 0)
    return (
      <Empty icon={Flag} title="No spot-check has found a fault">
        <p>An issue that you record is followed here until its test is fixed.</p>
      </Empty>
    );
  const openFirst = findings.toSorted((a, b) => Number(a.state === 'fixed') - Number(b.state === 'fixed'));
  return (
    <div className="spot-check-history stack">
      <Section title="Patterns">
        {patterns.map(({ pattern, label, count, escalated }) =>
          escalated ? (
            <Note key={pattern} tone="amber">
              <strong>
                {label}: found {plural(count, 'time')}.
              </strong>{' '}
              It repeats, so review the template that generates tests.
            </Note>
          ) : (
            <p key={pattern}>
              {label}: found {plural(count, 'time')}.
            </p>
          ),
        )}
        <div>
          <button
            type="button"
            className="button"
            onClick={() => void saveFile('test-guidance.md', guidance)}
          >
            Export as guidance…
          </button>
        </div>
      </Section>
      <Section title="Findings">
        <Some items={openFirst}>
          {({ test, issue, state, why, spotCheck }) => (
            <div className="inline">
              <button type="button" className="row grow" onClick={() => inspect(test)}>
                <span className="lines">
                  <span>
                    <span className="id">{test}</span> {issue}
                  </span>
                  <span className="hint">
                    Found {dateTime(spotCheck)}. {why}
                  </span>
                </span>
                <Badge look={STANDINGS[state]} />
              </button>
              {state !== 'fixed' && <WriteButton onClick={() => setClosing(test)}>Close…</WriteButton>}
            </div>
          )}
        </Some>
      </Section>
      {closing !== undefined && <CloseDialog test={closing} onClose={() => setClosing(undefined)} />}
    </div>
  );
}

function CloseDialog({ test, onClose }: { test: string; onClose: () => void }) {
  const [reason, setReason] = useState('');
  const action = useAction();
  async function sign(by: string) {
    if ((await action.call('spot-check.close', { test, reason, by })).ok) onClose();
  }
  return (
    <SignedDialog
      title={`Close the findings on ${test}`}
      verb="Close them"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <p>A finding closes by itself once its test has changed, passes and has been shown able to fail.</p>
      <ReasonField value={reason} onChange={setReason} />
    </SignedDialog>
  );
}

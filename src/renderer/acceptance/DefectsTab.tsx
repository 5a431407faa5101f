import { BugOff } from 'lucide-react';
import { useState } from 'react';
import type { AcceptanceView, Defect } from '../../main/api/operations/acceptance';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { RadioField, TextField } from '../ui/Fields';
import { Empty, Loaded } from '../ui/Notice';
import { Section } from '../ui/Section';
import { Select } from '../ui/Select';
import { SignedDialog } from '../ui/SignedDialog';
import { WriteButton } from '../ui/WriteButton';
import { counted, dateTime } from '../words/format';
import { ReasonDialog } from './ReasonDialog';
import { CLASSES } from './words';

export function DefectsTab() {
  return <Loaded query={useQuery('acceptance.get', {})}>{(view) => <Defects view={view} />}</Loaded>;
}

function Defects({ view }: { view: AcceptanceView }) {
  const [editing, setEditing] = useState<Defect | 'new'>();
  const [closing, setClosing] = useState<Defect>();
  const add = (
    <WriteButton disabled={view.documents.length === 0} onClick={() => setEditing('new')}>
      Record a defect…
    </WriteButton>
  );
  const lineOf = (defect: Defect) => (
    <li key={defect.id ?? defect.key} className="card padded inline" aria-label={nameOf(defect)}>
      <div className="grow">
        <p className="observed">
          {defect.summary ?? `“${view.trials.find(({ key }) => key === defect.key)?.title ?? ''}” failed.`}
        </p>
        <p className="hint">
          {[...defect.clauses, defect.trial, defect.date && dateTime(defect.date)]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <WriteButton onClick={() => setEditing(defect)}>{defect.class ? 'Edit…' : 'Class…'}</WriteButton>
      {!defect.failing && <WriteButton onClick={() => setClosing(defect)}>Close…</WriteButton>}
    </li>
  );
  return (
    <>
      {view.defects.length === 0 ? (
        <Empty icon={BugOff} title="No defect is open">
          <p>A trial that fails shows here. You can also record what the client noticed against a clause.</p>
          {add}
        </Empty>
      ) : (
        <div className="page stack">
          <div className="inline">
            <p className="muted grow">
              A trial that failed is a defect until it passes. Its class goes in the report, and never relaxes
              the gate.
            </p>
            {add}
          </div>
          {[...CLASSES, [undefined, 'Not yet classed'] as const].map(([name, label]) => {
            const own = view.defects.filter((defect) => defect.class === name);
            return (
              own.length > 0 && (
                <Section key={label} title={counted(label, own.length)}>
                  <ul className="stack tight">{own.map(lineOf)}</ul>
                </Section>
              )
            );
          })}
        </div>
      )}
      {editing && (
        <DefectDialog
          view={view}
          defect={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
      {closing && (
        <ReasonDialog
          title={`Close the defect of ${nameOf(closing)}`}
          verb="Close defect"
          operation="defect.close"
          about={{ id: closing.id ?? closing.key }}
          onClose={() => setClosing(undefined)}
        >
          The report will list it as closed, with your reason and your name.
        </ReasonDialog>
      )}
    </>
  );
}

const nameOf = ({ trial, clauses }: Defect) => trial ?? clauses.join(', ');

function DefectDialog({
  view,
  defect,
  onClose,
}: {
  view: AcceptanceView;
  defect?: Defect;
  onClose: () => void;
}) {
  const action = useAction();
  const clauses = view.documents.flatMap((document) => document.clauses);
  const [id, setId] = useState(defect?.id ?? defect?.key ?? clauses[0]?.key ?? '');
  const [name, setName] = useState(defect?.class);
  const [summary, setSummary] = useState(defect?.summary ?? '');
  async function record(by: string) {
    if (
      name &&
      (await action.call('defect.record', { id, class: name, summary: summary.trim() || undefined, by })).ok
    )
      onClose();
  }
  return (
    <SignedDialog
      title={defect ? `The defect of ${nameOf(defect)}` : 'Record a defect'}
      verb="Record"
      action={{ ...action, busy: action.busy || !name }}
      onSign={record}
      onDismiss={onClose}
    >
      {!defect && (
        <Select
          label="Clause"
          options={clauses.map((clause) => [clause.key, `${clause.id} ${clause.title}`])}
          value={id}
          onChange={setId}
        />
      )}
      <RadioField label="Class" options={CLASSES} value={name} onChange={setName} />
      <TextField
        label="What is wrong"
        required={!defect}
        rows={3}
        value={summary}
        onChange={setSummary}
        hint="The client reads this in the report."
      />
    </SignedDialog>
  );
}

import { useEffect, useState, type KeyboardEvent } from 'react';
import type { WorksheetRow } from '../../main/api/operations/worksheet';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { TextField } from '../ui/Fields';
import { FormDialog } from '../ui/FormDialog';
import { FailureNote, Note } from '../ui/Notice';
import { SignedDialog } from '../ui/SignedDialog';
import { VirtualList } from '../ui/VirtualList';
import { place, plural } from '../words/format';
import { nameOf, useWorksheet } from './store';

interface Props {
  chosen: WorksheetRow[];
  onDone: () => void;
  onClose: () => void;
}

const keysOf = (rows: WorksheetRow[]) => rows.map(({ key }) => key);

/** Enter then submits, with no reach for the mouse. */
function useFirstField() {
  useEffect(() => {
    const field = document.querySelector<HTMLInputElement>('dialog input');
    field?.focus();
    field?.select();
  }, []);
}

interface MarkProps extends Omit<Props, 'onDone'> {
  onMark: (rows: WorksheetRow[], reason: string) => void;
}

export function MarkDialog({ chosen, onMark, onClose }: MarkProps) {
  const reason = useWorksheet((state) => state.reason);
  const bare = chosen.filter(({ checks, exemption }) => checks.length === 0 && !exemption);
  const others = chosen.filter((row) => !bare.includes(row));
  useFirstField();
  return (
    <SignedDialog
      title={`Nothing to test in ${nameOf(bare.length > 0 ? bare : chosen)}`}
      verb="Mark"
      action={{ busy: bare.length === 0 }}
      onSign={() => onMark(bare, reason)}
      onDismiss={onClose}
    >
      <TextField
        required
        label="Reason"
        hint="The report prints it with your name. A mark lapses when its clause is reworded or amended."
        value={reason}
        onChange={(typed) => useWorksheet.setState({ reason: typed })}
      />
      {others.length > 0 && (
        <Note tone="amber">Not marked, for having a test or a mark already: {nameOf(others)}.</Note>
      )}
    </SignedDialog>
  );
}

export function TrialDialog({ chosen, onDone, onClose }: Props) {
  const action = useAction();
  const [title, setTitle] = useState('');
  const [steps, setSteps] = useState('');
  const [expected, setExpected] = useState('');
  useFirstField();
  async function sign(by: string) {
    const trial = { title, steps: steps.trim() || undefined, expected };
    if ((await action.call('worksheet.trial', { claims: keysOf(chosen), ...trial, by })).ok) onDone();
  }
  return (
    <SignedDialog
      title={`A manual trial for ${nameOf(chosen)}`}
      verb="Add"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <TextField required label="Title" value={title} onChange={setTitle} />
      <TextField label="Steps" rows={3} value={steps} onChange={setSteps} />
      <TextField
        required
        label="Expected"
        hint="It has no result until someone performs it and signs it off."
        value={expected}
        onChange={setExpected}
      />
    </SignedDialog>
  );
}

export function UndoDialog({ chosen, onDone, onClose }: Props) {
  const action = useAction();
  const marked = chosen.filter(({ exemption }) => exemption);
  const links = chosen.flatMap(({ checks }) => checks.flatMap(({ link }) => link ?? []));
  useFirstField();
  async function sign(by: string) {
    const word = { withdraw: true, by };
    if (links.length > 0 && !(await action.call('worksheet.revise', { ids: links, ...word })).ok) return;
    const reason = 'Taken back in the worksheet.';
    if (
      marked.length > 0 &&
      !(await action.call('worksheet.nothing-to-test', { ids: keysOf(marked), reason, ...word })).ok
    )
      return;
    onDone();
  }
  const taken = [
    links.length > 0 && plural(links.length, 'link'),
    marked.length > 0 && plural(marked.length, 'mark'),
  ];
  return (
    <SignedDialog
      title={`Open ${nameOf(chosen)} again`}
      verb="Take back"
      action={action}
      onSign={sign}
      onDismiss={onClose}
    >
      <p>This takes back {taken.filter(Boolean).join(' and ')}. What was said before stays on record.</p>
    </SignedDialog>
  );
}

interface FindProps extends Omit<Props, 'onDone'> {
  row: WorksheetRow;
  onLink: (location: string) => unknown;
}

export function FindDialog({ row, chosen, onLink, onClose }: FindProps) {
  const [search, setSearch] = useState('');
  const [at, setAt] = useState(0);
  const { data, failure, pending } = useQuery('worksheet.suggest', { claim: row.key, search });
  const tests = data?.suggestions ?? [];
  const test = tests[at];
  function move(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setAt(Math.max(0, Math.min(tests.length - 1, at + step)));
  }
  function submit() {
    if (!test || pending) return;
    onClose();
    onLink(test.location);
  }
  return (
    <FormDialog
      title={`Link a test to ${nameOf(chosen)}`}
      verb="Link"
      disabled={!test || pending}
      onSubmit={submit}
      onDismiss={onClose}
    >
      <input
        aria-label="Words of its name or its file"
        placeholder="Words of its name or its file"
        maxLength={200}
        value={search}
        onKeyDown={move}
        onChange={({ target }) => {
          setSearch(target.value);
          setAt(0);
        }}
      />
      <FailureNote failure={failure} />
      <div className="worksheet-found">
        {tests.length > 0 ? (
          <VirtualList
            label="Tests"
            items={tests}
            isChosen={(one) => one === test}
            onChoose={(one) => setAt(tests.indexOf(one))}
          >
            {(one) => (
              <>
                <span className="grow truncate">{one.title}</span>
                <span className="hint truncate">{place(one)}</span>
              </>
            )}
          </VirtualList>
        ) : (
          <p className="muted">No test has those words.</p>
        )}
      </div>
      <pre className="output worksheet-code" tabIndex={0} aria-label="Its code">
        {test?.code}
      </pre>
    </FormDialog>
  );
}

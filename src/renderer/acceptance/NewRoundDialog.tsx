import { useState } from 'react';
import type { RoundsView } from '../../main/api/operations/acceptance';
import { useAction } from '../engine/useAction';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/Fields';
import { Note } from '../ui/Notice';
import { SignedDialog } from '../ui/SignedDialog';
import { number, plural } from '../words/format';
import { showAcceptanceTab } from './store';

interface Props {
  view: RoundsView;
  onStarted: (id: string) => void;
  onClose: () => void;
}

const TITLE = 'New round of trials';
const regenerate = () => showAcceptanceTab('authoring');

export function NewRoundDialog({ view: { rounds, programme }, onStarted, onClose }: Props) {
  const action = useAction();
  const [name, setName] = useState(`Round ${rounds.length + 1}`);
  const [build, setBuild] = useState('');
  const { tests, outdated } = programme;
  const revision = <span className="mono">{programme.revisions.join(', ')}</span>;

  if (tests === 0 || outdated.length > 0) {
    const confirm = (
      <button type="button" className="button primary" onClick={regenerate}>
        {tests === 0 ? 'Generate tests' : 'Regenerate'}
      </button>
    );
    return (
      <Dialog title={TITLE} confirm={confirm} onDismiss={onClose}>
        <Note tone="amber">
          {tests === 0 ? (
            <>There are no acceptance tests for {revision} yet.</>
          ) : (
            <>
              The programme is refused: {number(outdated.length)} of its {plural(tests, 'test')}{' '}
              {outdated.length === 1 ? 'is' : 'are'} not of the contract’s current revision, {revision}.
            </>
          )}
        </Note>
      </Dialog>
    );
  }

  async function start(by: string) {
    const started = await action.call('round.start', { name, build: build.trim() || undefined, by });
    if (!started.ok) return;
    onStarted(started.value.id);
    onClose();
  }
  return (
    <SignedDialog
      title={TITLE}
      verb="Keep the tests and start"
      action={action}
      onSign={start}
      onDismiss={onClose}
    >
      <Note>
        <p>
          The programme has {plural(tests, 'test')} of {revision}. RENAR has it regenerated before each round.
        </p>
        <button type="button" className="button" onClick={regenerate}>
          Regenerate first
        </button>
      </Note>
      <TextField label="Name" required value={name} onChange={setName} />
      <TextField
        label="Build"
        value={build}
        onChange={setBuild}
        hint="What is presented, such as a version number. Left empty, it is named after the commit."
      />
    </SignedDialog>
  );
}

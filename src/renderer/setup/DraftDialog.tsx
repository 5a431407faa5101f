import type { DraftView, FailureData } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { stopAsking, withConsent } from '../run/store';
import { Dialog } from '../ui/Dialog';
import { Explained } from '../ui/Explained';
import { FailureNote, Note } from '../ui/Notice';

const EXAMPLE = `---
suite: npm test
reports: [reports/*.xml]
---`;

const LIST = new Intl.ListFormat('en-GB');
const where = (folder: string) => (folder === '.' ? '' : ` (in ${folder})`);

/** Offers to write a first TESTING.md, and then leads on to consent. */
export function DraftDialog({ then }: { then: () => Promise<void> }) {
  const action = useAction();
  const { data: draft, failure } = useQuery('testing.draft', {});
  if (failure) return <CannotRun failure={failure} />;
  if (!draft) return null;

  async function write() {
    if (!(await action.call('testing.init', {})).ok) return;
    stopAsking();
    await withConsent(then);
  }

  const isDrafted = draft.existing.length === 0;
  const confirm = (
    <button type="button" className="button primary" disabled={action.busy} onClick={() => void write()}>
      {isDrafted ? 'Write and continue' : 'Continue'}
    </button>
  );
  return (
    <Dialog title="Set up this project’s tests?" onDismiss={stopAsking} confirm={confirm}>
      <FailureNote failure={action.failure} />
      {isDrafted ? <Draft {...draft} /> : <p>The commands are now in {LIST.format(draft.existing)}.</p>}
    </Dialog>
  );
}

function Draft({ suites, needs, files }: DraftView) {
  return (
    <>
      <p>
        There is no <code>TESTING.md</code> to say how the tests run. This draft is for{' '}
        {LIST.format(suites.map(({ runner, folder }) => `${runner}${where(folder)}`))}. Nothing runs until you
        allow it, in the next step. Commit the files, so that a run counts for a gate.
      </p>
      <DraftFiles needs={needs} files={files} open />
    </>
  );
}

export function DraftFiles({ needs, files, open }: Pick<DraftView, 'needs' | 'files'> & { open?: boolean }) {
  return (
    <>
      {needs.map(({ message, command, folder }, index) => (
        <Note key={index} tone="amber">
          <Explained>{command ? `${message} Run this${where(folder)}:` : message}</Explained>
          {command && <pre className="setup-need">{command}</pre>}
        </Note>
      ))}
      {files.map(({ path, isNew, text }, index) => (
        <details key={path} className="setup-file" open={open && index === 0}>
          <summary>
            <span className="mono">{path}</span> <span className="tag">{isNew ? 'New' : 'Lines added'}</span>
          </summary>
          <pre className="output" tabIndex={0}>
            {text}
          </pre>
        </details>
      ))}
    </>
  );
}

export function CannotRun({ failure }: { failure?: FailureData }) {
  return (
    <Dialog title="The tests cannot be run yet" onDismiss={stopAsking}>
      <FailureNote failure={failure} />
      <div className="stack tight">
        <p>
          <code>TESTING.md</code>, at the top of the project, names the command that runs the suite and the
          JUnit reports that it writes. It begins like this:
        </p>
        <pre className="output">{EXAMPLE}</pre>
      </div>
    </Dialog>
  );
}

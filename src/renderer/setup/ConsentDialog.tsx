import type { TestingView } from '../../main/api/views';
import { useAction } from '../engine/useAction';
import { stopAsking, useRun } from '../run/store';
import { Dialog } from '../ui/Dialog';
import { FailureNote } from '../ui/Notice';
import { CommandGroup } from './CommandGroup';
import { CannotRun, DraftDialog } from './DraftDialog';
import './setup.css';

/** Whatever stands between the user and running the project's commands. */
export function ConsentDialog() {
  const asking = useRun((run) => run.asking);
  if (!asking) return null;
  const { testing, then } = asking;
  if (testing.sha256 && !testing.problem) return <Consent {...asking} sha256={testing.sha256} />;
  return testing.file === undefined ? <DraftDialog then={then} /> : <CannotRun failure={testing.problem} />;
}

/** It shows a snapshot, never a live query: consent must cover exactly what was read. */
function Consent({
  testing: { files, folder, suites, tools },
  sha256,
  then,
}: {
  testing: TestingView;
  sha256: string;
  then: () => Promise<void>;
}) {
  const action = useAction();

  async function allow() {
    const reply = await action.call('testing.approve', { sha256 });
    if (!reply.ok) return;
    stopAsking();
    await then();
  }

  const confirm = (
    <button type="button" className="button primary" disabled={action.busy} onClick={() => void allow()}>
      Allow and run
    </button>
  );
  const isAlone = suites.length + tools.length === 1;
  const folderOf = (inner: string) => (inner === '.' ? folder : `${folder ?? ''}/${inner}`);
  return (
    <Dialog title="Allow this project’s commands to run?" onDismiss={stopAsking} confirm={confirm}>
      <FailureNote failure={action.failure} />
      <p>
        These commands come from{' '}
        {files.map((file, at) => (
          <span key={file}>
            {at > 0 && (at === files.length - 1 ? ' and ' : ', ')}
            <code>{file}</code>
          </span>
        ))}
        . They run with your rights and can do anything that you can, so allow them only if you trust the
        project. You will be asked again if they change.
      </p>
      {suites.map((suite) => (
        <CommandGroup
          key={suite.name}
          title={isAlone ? undefined : `Suite ${suite.name}`}
          commands={suite.commands}
          folder={folderOf(suite.folder)}
          reports={suite.reports}
          withoutReports="None: exit code only"
          timeoutMs={suite.timeoutMs}
        />
      ))}
      {tools.map((tool) => (
        <CommandGroup
          key={tool.name}
          title={tool.name}
          commands={[{ name: 'command', command: tool.command }]}
          folder={tool.name === 'generator' ? tool.folder : folderOf(tool.folder)}
          reports={tool.reports}
          timeoutMs={tool.timeoutMs}
        />
      ))}
    </Dialog>
  );
}

import { Download, FileUp, Play } from 'lucide-react';
import { useState } from 'react';
import type { AuthoringView } from '../../main/api/operations/authoring';
import { bytesOf } from '../engine/base64';
import { saveFile } from '../engine/save-file';
import { useAction } from '../engine/useAction';
import { cancelRun } from '../run/store';
import { FailureNote, Spinner } from '../ui/Notice';
import { Section } from '../ui/Section';
import { WriteButton } from '../ui/WriteButton';
import { ImportDialog } from './ImportDialog';
import { generate, useAuthoring } from './store';

type Props = Pick<AuthoringView, 'generator'>;

const EXAMPLE = `generator:
  command: cat AT-*.md EFFECTIVE-*.md | my-model > out.md
  vendor: NAME
  model: NAME`;

export function Ways({ generator }: Props) {
  return (
    <Section title="Write the tests from the contract alone">
      <p className="muted">
        A model other than the primary one gets a pack of two files: the effective TZ and the format of a
        test. You see a diff before anything is written.
      </p>
      <div className="authoring-ways">
        <Here generator={generator} />
        <Elsewhere generator={generator} />
      </div>
    </Section>
  );
}

function Here({ generator: { command, model } }: Props) {
  const { generating, failure } = useAuthoring();
  return (
    <section className="card stack tight" aria-label="On this machine">
      <h4>On this machine{command && model && <span className="muted"> · {model}</span>}</h4>
      {!command && <p className="muted">Name your own command in tracebench.yaml:</p>}
      <pre className="output">{command ?? EXAMPLE}</pre>
      <p className="muted">
        It runs in an empty folder with the pack. That limits its inputs, but is <strong>no sandbox</strong>:
        it can read whatever you can.
      </p>
      <FailureNote failure={failure} />
      <div className="inline">
        <WriteButton primary disabled={!command || generating} onClick={() => void generate()}>
          {generating ? <Spinner /> : <Play size={14} aria-hidden />}
          {generating ? 'Generating…' : 'Run generator'}
        </WriteButton>
        {generating && (
          <button type="button" className="button" onClick={cancelRun}>
            Cancel
          </button>
        )}
      </div>
    </section>
  );
}

function Elsewhere({ generator }: Props) {
  const [importing, setImporting] = useState(false);
  const action = useAction();
  async function exportPack() {
    const reply = await action.call('authoring.pack', {});
    if (!reply.ok) return;
    await saveFile(`at-pack-${reply.value.tzVersion.replace(/^.*@/, '')}.zip`, bytesOf(reply.value.zip));
  }
  return (
    <section className="card stack tight" aria-label="Elsewhere">
      <h4>Elsewhere</h4>
      <ol className="authoring-steps muted">
        <li>Export the pack.</li>
        <li>Give it, and nothing else, to a model in a new conversation.</li>
        <li>Import what comes back: files, a zip, or its whole answer saved as one file.</li>
      </ol>
      <FailureNote failure={action.failure} />
      <div className="inline wrap">
        <button type="button" className="button" disabled={action.busy} onClick={() => void exportPack()}>
          <Download size={14} aria-hidden />
          Export pack
        </button>
        <WriteButton onClick={() => setImporting(true)}>
          <FileUp size={14} aria-hidden />
          Import files…
        </WriteButton>
      </div>
      {importing && <ImportDialog generator={generator} onClose={() => setImporting(false)} />}
    </section>
  );
}

import { Boxes, ClipboardCheck, Unlink } from 'lucide-react';
import type { FailureContext, QueueEntry, Quoted } from '../../main/api/views';
import { useQuery } from '../engine/useQuery';
import { RunButton } from '../run/RunButton';
import { inspect } from '../state/navigation';
import { Explained, Id } from '../ui/Explained';
import { FailingOutput } from '../ui/FailingOutput';
import { Markdown } from '../ui/Markdown';
import { Loaded, Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { Badge } from '../ui/Status';
import { ROUTES } from '../words/routes';
import { DecisionForm } from './DecisionForm';
import { SinceGreenSection } from './SinceGreen';

const LOOKS = {
  ...ROUTES,
  structural: { label: 'Structural test', tone: 'red', icon: Boxes },
  criterion: { label: 'Failing criterion', tone: 'red', icon: ClipboardCheck },
  unlinked: { label: 'Linked to nothing', tone: 'orange', icon: Unlink },
} as const;

interface Props {
  failure: QueueEntry;
  /** All that share its cause, itself included. */
  group: QueueEntry[];
  onNext?: () => void;
}

export function FailurePage({ failure, group, onNext }: Props) {
  const { key, id, kind, title, state, route, advice } = failure;
  const query = useQuery('queue.failure', { key });
  return (
    <article className="failure" aria-label={`Failure of ${id}`}>
      <div className="failure-body stack" tabIndex={0}>
        <header className="stack tight">
          <div className="inline">
            <h2 className="grow">
              {kind === 'check' ? (
                <>
                  <Id>{id}</Id> {title}
                </>
              ) : (
                id
              )}
            </h2>
            <Badge look={LOOKS[route]} />
            <RunButton test={kind === 'check' ? key : undefined}>
              {kind === 'check' ? 'Run it again' : 'Run the suite again'}
            </RunButton>
          </div>
          <p className="muted">
            <Explained>{advice}</Explained>
          </p>
        </header>
        {state === 'stale' && (
          <Note tone="amber">
            It failed on earlier code or wording. Run it again to see if it still does.
          </Note>
        )}
        <Loaded query={query}>{(context) => <Context failure={failure} context={context} />}</Loaded>
      </div>
      <DecisionForm failure={failure} group={group} onNext={onNext} />
    </article>
  );
}

function Context({
  failure: { key, id, kind, gist, route },
  context,
}: {
  failure: QueueEntry;
  context: FailureContext;
}) {
  const { contract, interpretation, requirements, output, since } = context;
  return (
    <>
      {kind === 'check' && (
        <div className="failure-sides">
          {route !== 'criterion' && (
            <Side title="The contract says" quoted={contract} none="It traces to no clause." />
          )}
          {route !== 'criterion' && (
            <Side title="We read it as" quoted={interpretation} none="No interpretation is on record." />
          )}
          <Side
            title={
              route === 'criterion'
                ? requirements.some(({ id }) => id.includes(' §'))
                  ? 'The contract says'
                  : 'The criterion'
                : 'The requirement'
            }
            quoted={requirements}
            none="No requirement is linked."
          />
          <TestSide testKey={key} />
        </div>
      )}
      <div className="failure-facts">
        <Section title={kind === 'check' || gist ? 'What it reported' : 'The end of the log'}>
          {output ? (
            <FailingOutput id={id} text={output} />
          ) : (
            <p className="muted">Its output is not on this machine. Run it again to see it.</p>
          )}
        </Section>
        <SinceGreenSection since={since} isUnlinked={kind === 'untraced'} />
      </div>
    </>
  );
}

function Side({ title, quoted, none }: { title: string; quoted: Quoted[]; none: string }) {
  return (
    <section className="card failure-side stack tight" aria-label={title} tabIndex={0}>
      <h3 className="caption">{title}</h3>
      {quoted.length === 0 && <p className="muted">{none}</p>}
      {quoted.map(({ key, id, title: own, text }) => (
        <div key={key}>
          <button type="button" className="link" title={own} onClick={() => inspect(key)}>
            {id}
          </button>
          <Markdown>{text.replace(/^#+ .*\n+/, '') || own}</Markdown>
        </div>
      ))}
    </section>
  );
}

function TestSide({ testKey }: { testKey: string }) {
  const { node, check } = useQuery('node.get', { key: testKey }).data ?? {};
  const { steps, pass } = check?.criteria ?? {};
  const text = [
    steps,
    pass && `**Passes when:** ${pass}`,
    check?.command && `**Runs:** \`\` ${check.command} \`\``,
  ]
    .filter(Boolean)
    .join('\n\n');
  return <Side title="The test" quoted={node ? [{ ...node, text }] : []} none="…" />;
}

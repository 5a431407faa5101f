import type { NodeDetail, NodeView, SpotCheckPick } from '../../main/api/views';
import { TestCodeView } from '../code/TestCodeView';
import { useQuery } from '../engine/useQuery';
import { Mutants } from '../mutation/Mutants';
import { Explained, Id } from '../ui/Explained';
import { Markdown } from '../ui/Markdown';
import { NodeButton } from '../ui/NodeLine';
import { Loaded } from '../ui/Notice';
import { Section } from '../ui/Section';
import { Badge, BasisTag } from '../ui/Status';
import { STATES } from '../words/states';
import { Replays } from '../proving/Replays';

export function TestUnderReview({ pick: { key, id, type, node, hints } }: { pick: SpotCheckPick }) {
  const query = useQuery('node.get', { key });
  return (
    <>
      <div className="spot-check-title inline">
        <h2 className="truncate grow" title={node.title}>
          <Id>{id}</Id> {node.title}
        </h2>
        {hints.map((hint) => (
          <span
            key={hint}
            className="tag"
            data-tone="amber"
            title="A hint from its code. It has no say in the order of the sample."
          >
            {hint}
          </span>
        ))}
        {type && (
          <span className="tag" title="The type of test">
            {type}
          </span>
        )}
        <BasisTag node={node} />
        <Badge look={STATES[node.state]} />
      </div>
      <div className="spot-check-material">
        <Loaded query={query}>
          {(detail) => (
            <>
              <Wording detail={detail} />
              <div className="spot-check-code">
                {detail.check && <TestCodeView check={detail.check} />}
                <Teeth detail={detail} />
              </div>
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}

function Wording({ detail }: { detail: NodeDetail }) {
  const { links, check } = detail;
  const verified = links.filter(({ kind, direction }) => kind === 'verifies' && direction === 'out');
  const claims = new Map(verified.flatMap(({ node }) => (node ? [[node.key, node]] : [])));
  return (
    <div className="spot-check-wording stack" role="group" aria-label="Claim and criteria" tabIndex={0}>
      <Criterion title="Passes when" text={check?.criteria.pass} />
      <Criterion title="Fails when" text={check?.criteria.fail} />
      <Section title="The claim that it verifies">
        {claims.size === 0 && <p className="muted">It names no claim that exists.</p>}
        {[...claims.values()].map((claim) => (
          <Claim key={claim.key} node={claim} />
        ))}
      </Section>
      <Criterion title="Preconditions" text={check?.criteria.preconditions} />
      <Criterion title="Steps" text={check?.criteria.steps} />
      <Criterion title="Out of scope" text={check?.criteria.outOfScope} />
    </div>
  );
}

function Teeth({ detail }: { detail: NodeDetail }) {
  return (
    <div className="spot-check-teeth stack" role="group" aria-label="Whether it can fail" tabIndex={0}>
      <Section title="Red history">
        <p>
          <Explained>{detail.check?.evidence.teeth.explanation ?? ''}</Explained>
        </p>
      </Section>
      <Mutants detail={detail} />
      <Replays detail={detail} />
    </div>
  );
}

function Criterion({ title, text }: { title: string; text?: string }) {
  return (
    <Section title={title}>
      {text ? <Markdown>{text}</Markdown> : <p className="muted">The test does not say.</p>}
    </Section>
  );
}

function Claim({ node }: { node: NodeView }) {
  const query = useQuery('node.get', { key: node.key });
  return (
    <>
      <div className="some">
        <NodeButton node={node} />
      </div>
      <Loaded query={query}>
        {({ body }) => (
          <blockquote className="quote">
            <Markdown>{body}</Markdown>
          </blockquote>
        )}
      </Loaded>
    </>
  );
}

import type { NodeDetail } from '../../main/api/views';
import { NormCheck } from '../guards/NormCheck';
import { SignOffButton } from '../criteria/SignOffButton';
import { Judgement } from '../judging/Judgement';
import { Mutants } from '../mutation/Mutants';
import { Replays } from '../proving/Replays';
import { RunButton } from '../run/RunButton';
import { Term } from '../run/RunFacts';
import { RecentResults } from '../runs/RecentResults';
import { Explained } from '../ui/Explained';
import { FailingOutput } from '../ui/FailingOutput';
import { NodeButton } from '../ui/NodeLine';
import { Section } from '../ui/Section';
import { Some } from '../ui/Some';
import { dateTime } from '../words/format';
import { SUITE_LEVEL } from '../words/runs';
import { BASES, RESULTS } from '../words/states';

export function EvidenceTab({ detail }: { detail: NodeDetail }) {
  const { node, check, why } = detail;
  return (
    <div className="inspector-page stack">
      {check ? (
        <>
          <CheckEvidence id={node.id} check={check} />
          {node.live && (check.location ?? check.command) && (
            <div>
              <RunButton test={node.key}>Run this test</RunButton>
            </div>
          )}
          {node.live && check.manual !== undefined && (
            <div>
              <SignOffButton check={node} task={check.manual} />
            </div>
          )}
          <RecentResults key={node.key} check={node.key} />
          <Judgement detail={detail} />
          <Replays detail={detail} />
          <NormCheck testKey={node.key} />
          <Mutants detail={detail} />
        </>
      ) : (
        <>
          <p className="muted">
            Only tests have evidence of their own. Everything else takes the worst state below it.
          </p>
          {why.causes.length > 0 && (
            <Section title="Its state comes from">
              <Some items={why.causes}>{(cause) => <NodeButton node={cause} />}</Some>
            </Section>
          )}
        </>
      )}
    </div>
  );
}

function CheckEvidence({
  id,
  check: { evidence, location, command, manual },
}: {
  id: string;
  check: NonNullable<NodeDetail['check']>;
}) {
  const { result, basis, stale, counts, reasons, teeth, message, date, suiteLevel } = evidence;
  return (
    <>
      <dl className="facts">
        <dt>Result</dt>
        <dd>
          {RESULTS[result].label}
          {date && <span className="muted"> · {dateTime(date)}</span>}
          {suiteLevel && (
            <p className="muted">
              <Term term={SUITE_LEVEL} /> {SUITE_LEVEL.meaning}
            </p>
          )}
        </dd>
        {basis && (
          <>
            <dt>Basis</dt>
            <dd>
              {BASES[basis].label}. <span className="muted">{BASES[basis].meaning}</span>
            </dd>
            <dt>Fresh</dt>
            <dd>{stale ? 'No, it is stale. Run the tests again.' : 'Yes'}</dd>
          </>
        )}
        <dt>Counts for a gate</dt>
        <dd>
          {counts ? 'Yes' : 'No'}
          {reasons.map((reason) => (
            <p key={reason} className="muted">
              <Explained>{reason}</Explained>
            </p>
          ))}
        </dd>
        <dt>Shown able to fail</dt>
        <dd>
          {teeth.outdated ? 'Only before it changed' : teeth.shown ? 'Yes' : 'No'}
          <p className="muted">
            <Explained>{teeth.explanation}</Explained>
          </p>
        </dd>
        {command && (
          <>
            <dt>Command</dt>
            <dd className="mono">{command}</dd>
          </>
        )}
        {(location ?? (command ?? manual) === undefined) && (
          <>
            <dt>Code</dt>
            <dd className={location ? 'mono' : 'muted'}>{location ?? 'Not given'}</dd>
          </>
        )}
      </dl>
      {message && (
        <Section title={result === 'fail' ? 'Failing output' : 'What the run said'}>
          <FailingOutput id={id} text={message} />
        </Section>
      )}
    </>
  );
}

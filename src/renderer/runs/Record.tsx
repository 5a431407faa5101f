import { Fragment } from 'react';
import type { RunView } from '../../main/api/views';
import { CommitLink } from '../compare/CommitLink';
import { PartLine } from '../run/RunFacts';
import { Section } from '../ui/Section';
import { dateTime, duration } from '../words/format';
import { BASES } from '../words/states';

/** The stored facts of a run. */
export function Record({ run, logFile }: { run: RunView; logFile?: string }) {
  const { voided, repositories, parts } = run;
  const lasted = run.outcome === 'interrupted' ? 'last output after' : 'took';
  return (
    <div className="run-record stack">
      <dl className="facts">
        <dt>Id</dt>
        <dd className="mono">{run.id}</dd>
        <dt>Started</dt>
        <dd>
          {dateTime(run.startedAt)}{' '}
          <span className="muted">
            · {lasted} {duration(run.durationMs)}
          </span>
        </dd>
        {voided && (
          <>
            <dt>Voided</dt>
            <dd>
              {voided.by} <span className="muted">· {dateTime(voided.at)}</span>
              <p className="quote">{voided.reason}</p>
            </dd>
          </>
        )}
        <dt>Basis</dt>
        <dd>
          {BASES[run.basis].label}. <span className="muted">{BASES[run.basis].meaning}</span>
          {run.url && <p className="mono">{run.url}</p>}
        </dd>
        <dt>Environment</dt>
        <dd>{run.environment}</dd>
        {repositories.map(({ path, commit, clean }) => (
          <Fragment key={path}>
            <dt>{repositories.length > 1 ? `Commit of ${path}` : 'Commit'}</dt>
            <dd>
              {commit ? <CommitLink full commit={commit} repository={path} /> : 'None'}
              {commit && <span className="muted"> · {clean ? 'clean' : 'with uncommitted changes'}</span>}
            </dd>
          </Fragment>
        ))}
        {run.outputSha256 && (
          <>
            <dt>Output’s SHA-256</dt>
            <dd className="mono">{run.outputSha256}</dd>
          </>
        )}
        <dt>Log</dt>
        <dd className={logFile ? 'mono' : 'muted'}>{logFile ? run.log : 'Not on this machine'}</dd>
      </dl>
      <Section title={parts.length > 1 ? 'Suites and shards' : 'Suite'}>
        {parts.map((part, index) => (
          <Fragment key={index}>
            <PartLine part={part} />
            {part.notRun && <p className="hint">{part.notRun}</p>}
            <pre className="output">{part.command}</pre>
          </Fragment>
        ))}
      </Section>
    </div>
  );
}

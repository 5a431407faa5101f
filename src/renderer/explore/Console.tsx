import { Play, X } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { engine } from '../engine/connection';
import { useAction } from '../engine/useAction';
import { useQuery } from '../engine/useQuery';
import { keep, usePersonal, withNamed, withoutNamed } from '../state/personal';
import { shortcutText } from '../commands/shortcuts';
import { IconButton } from '../ui/IconButton';
import { NameDialog } from '../ui/NameDialog';
import { FailureNote, Loaded, Loading, Spinner } from '../ui/Notice';
import { Section } from '../ui/Section';
import { Split } from '../ui/Split';
import { QueryRows } from './QueryRows';
import { useTables } from './store';
import type { Output } from '../../main/api/contract';

const SqlEditor = lazy(() => import('./SqlEditor'));

const MOST_ROWS = 25_000;

export function Console() {
  return <Loaded query={useQuery('query.guide', {})}>{(guide) => <Workings guide={guide} />}</Loaded>;
}

function Workings({ guide: { schema, queries } }: { guide: Output<'query.guide'> }) {
  const sql = useTables((state) => state.sql) ?? queries[0]?.sql ?? '';
  const result = useTables((state) => state.result);
  const saved = usePersonal((personal) => personal.queries);
  const [naming, setNaming] = useState(false);
  const action = useAction();

  async function run(text: string) {
    useTables.setState({ sql: text });
    if (action.busy || !text.trim()) return;
    const reply = await action.call('query.run', { sql: text, limit: MOST_ROWS });
    useTables.setState({ result: reply.ok ? reply.value : undefined });
  }

  const side = (
    <div className="console-side stack">
      <Section title="Queries">
        <ul className="some">
          {[...saved, ...queries].map((query, at) => (
            <li key={at} className="inline">
              <button
                type="button"
                className="row grow"
                aria-current={query.sql === sql}
                onClick={() => void run(query.sql)}
              >
                <span className="truncate">{query.name}</span>
              </button>
              {at < saved.length && (
                <IconButton
                  icon={X}
                  label={`Forget ${query.name}`}
                  onClick={() => keep({ queries: withoutNamed(saved, query.name) })}
                />
              )}
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Tables">
        {schema.map(({ table, about, columns }) => (
          <details key={table}>
            <summary className="mono">{table}</summary>
            <p className="hint">{about}</p>
            <p className="mono muted">{columns.join(', ')}</p>
          </details>
        ))}
      </Section>
    </div>
  );
  return (
    <Split side={side} narrow>
      <div className="console-editor code-frame">
        <Suspense fallback={<Loading />}>
          <SqlEditor
            sql={sql}
            schema={schema}
            onChange={(text) => useTables.setState({ sql: text })}
            onRun={(text) => void run(text)}
          />
        </Suspense>
      </div>
      <div className="toolbar">
        <button type="button" className="button primary" disabled={action.busy} onClick={() => void run(sql)}>
          {action.busy ? <Spinner /> : <Play size={13} aria-hidden />} Run query
        </button>
        {action.busy && (
          <button
            type="button"
            className="button"
            onClick={() => void engine.call('task.cancel', { task: 'query' })}
          >
            Cancel
          </button>
        )}
        <button type="button" className="button" onClick={() => setNaming(true)}>
          Save query…
        </button>
        <span className="hint grow truncate">
          {shortcutText('Mod+Enter')} runs it. It can only read, and is ended after 10 s.
        </span>
      </div>
      {action.failure && (
        <div className="load-failure">
          <FailureNote failure={action.failure} />
        </div>
      )}
      {result && <QueryRows result={result} />}
      {!result && !action.failure && <p className="empty">The rows appear here once you run the query.</p>}
      {naming && (
        <NameDialog
          title="Save this query"
          onName={(name) => keep({ queries: withNamed(saved, { name, sql }) })}
          onClose={() => setNaming(false)}
        />
      )}
    </Split>
  );
}

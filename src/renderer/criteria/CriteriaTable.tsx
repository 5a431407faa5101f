import { ClipboardCheck } from 'lucide-react';
import { useState } from 'react';
import type { CriteriaView, CriterionRow } from '../../main/api/views';
import { OUTCOMES } from '../acceptance/words';
import { useQuery } from '../engine/useQuery';
import { RunButton } from '../run/RunButton';
import { select, useSelectedKey } from '../state/navigation';
import { Dialog } from '../ui/Dialog';
import { Empty, FailureNote, Loaded } from '../ui/Notice';
import { SearchField } from '../ui/SearchField';
import { Badge } from '../ui/Status';
import { VirtualList } from '../ui/VirtualList';
import { STATES } from '../words/states';
import { CriterionDetail } from './CriterionDetail';
import { useCriteria } from './store';

export function CriteriaTable() {
  return <Loaded query={useQuery('criteria.get', {})}>{(view) => <Table view={view} />}</Loaded>;
}

function Table({ view: { tally, criteria, unreadable } }: { view: CriteriaView }) {
  const { search, unmetOnly } = useCriteria();
  const selected = useSelectedKey();
  if (criteria.length + unreadable.length === 0)
    return (
      <Empty icon={ClipboardCheck} title="No criteria yet">
        <p>They appear here as soon as a spec, a goal or a criteria document defines one.</p>
      </Empty>
    );

  const words = search.trim().toLowerCase();
  const rows = criteria.filter(
    ({ key, title, live, met, exempt }) =>
      `${key} ${title}`.toLowerCase().includes(words) && !(unmetOnly && (met || !live || exempt)),
  );
  const chosen = criteria.find(
    ({ key, checks }) => key === selected || checks.some((check) => check.key === selected),
  );
  const firsts = new Set(rows.filter((row, at) => row.group !== rows[at - 1]?.group));
  return (
    <>
      <div className="toolbar">
        <strong role="status">{tally}</strong>
        <span className="grow" />
        <SearchField
          label="Search criteria"
          value={search}
          onChange={(value) => useCriteria.setState({ search: value })}
        />
        <button
          type="button"
          className="button"
          aria-pressed={unmetOnly}
          onClick={() => useCriteria.setState({ unmetOnly: !unmetOnly })}
        >
          Not met
        </button>
        <MarkdownButton />
        <RunButton>Run all checks</RunButton>
      </div>
      {unreadable.slice(0, 1).map(({ message, fix, file, line }) => (
        <FailureNote key={file} failure={{ code: 'invalid-file', message, next: fix, file, line }} />
      ))}
      <div className="table-head caption" aria-hidden>
        <div className="columns criterion-line">
          <span>Criterion</span>
          <span>Check</span>
          <span>Result</span>
          <span>Freshness</span>
          <span>Missing</span>
        </div>
      </div>
      {rows.length === 0 ? (
        <p className="empty">No criterion is on this list.</p>
      ) : (
        <VirtualList
          label="Criteria"
          items={rows}
          isChosen={(row) => row === chosen}
          onChoose={({ key }) => select(key)}
          headingOf={(row) => firsts.has(row) && <p className="caption criteria-group">{row.group}</p>}
        >
          {(row) => <Line row={row} />}
        </VirtualList>
      )}
      {chosen && <CriterionDetail key={chosen.key} row={chosen} />}
    </>
  );
}

function Line({ row: { id, title, live, status, state, checks, missing, exempt } }: { row: CriterionRow }) {
  const bindings = checks.map(({ kind, binding }) => (kind === 'manual' ? 'Manual' : binding)).join(', ');
  const seen = checks.filter(({ basis }) => basis);
  const lacks = exempt ?? missing.map(({ text }) => text).join(' ');
  return (
    <span className="columns criterion-line">
      <span className={live ? 'truncate' : 'truncate muted'} title={title}>
        <span className="id">{id}</span> {title}
      </span>
      <span className={bindings ? 'truncate mono' : 'muted'} title={bindings}>
        {bindings || '–'}
      </span>
      <span>
        {live ? (
          <Badge look={exempt ? OUTCOMES.exempt : STATES[state]} />
        ) : (
          <span className="tag">{status ?? 'not in force'}</span>
        )}
      </span>
      <span className="muted">
        {seen.length === 0 ? '–' : seen.some(({ stale }) => stale) ? 'Stale' : 'Fresh'}
      </span>
      <span className="truncate muted" title={lacks}>
        {lacks || '–'}
      </span>
    </span>
  );
}

function MarkdownButton() {
  const [open, setOpen] = useState(false);
  const query = useQuery('criteria.render', open ? { format: 'md' } : null);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        As Markdown
      </button>
      {open && (
        <Dialog title="Criterion, check and result" onDismiss={() => setOpen(false)}>
          <Loaded query={query}>
            {({ text }) => (
              <label className="field">
                <span>To paste into a review</span>
                <textarea
                  readOnly
                  className="mono"
                  rows={14}
                  value={text}
                  onFocus={({ target }) => target.select()}
                />
              </label>
            )}
          </Loaded>
        </Dialog>
      )}
    </>
  );
}

import { ListTodo, SearchX, SquareCheck } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import type { WorksheetRow } from '../../main/api/operations/worksheet';
import { OUTCOMES } from '../acceptance/words';
import { keyOf } from '../commands/shortcuts';
import { isTyping } from '../commands/usePlainKeys';
import { useQuery } from '../engine/useQuery';
import { openImport } from '../exchange/store';
import { openDialog } from '../shell/dialogs';
import { setSigner, useSigner } from '../state/signer';
import { Empty, Loaded } from '../ui/Notice';
import { SearchField } from '../ui/SearchField';
import { Select } from '../ui/Select';
import { Split } from '../ui/Split';
import { Glyph, StateIcon } from '../ui/Status';
import { VirtualList } from '../ui/VirtualList';
import { WriteButton } from '../ui/WriteButton';
import { number } from '../words/format';
import { ClaimPage } from './ClaimPage';
import { KEYS, useListKeys } from './keys';
import { moveTo, needsDecision, toggle, useWorksheet } from './store';
import './worksheet.css';

const FILTERS = [
  [undefined, 'All'],
  ['open', 'Open'],
  ['review', 'To confirm'],
  ['linked', 'Linked'],
  ['exempt', 'Nothing to test'],
] as const;

export function WorksheetTab() {
  const query = useQuery('worksheet.get', {});
  return (
    <Loaded query={query}>{({ rows }) => (rows.length > 0 ? <Worksheet all={rows} /> : <Nothing />)}</Loaded>
  );
}

const Nothing = () => (
  <Empty icon={ListTodo} title="Nothing to map">
    <p>
      The worksheet links tests to the clauses of a contract, and to requirements that were imported or are
      read in place.
    </p>
    <WriteButton onClick={openImport}>Import…</WriteButton>
  </Empty>
);

function Worksheet({ all }: { all: WorksheetRow[] }) {
  const { current, only, search } = useWorksheet();
  const by = useSigner();
  const words = search.toLowerCase().split(/\s+/);
  const fits = ({ id, title, text, sections }: WorksheetRow) => {
    const said = [id, title, text, ...sections].join(' ').toLowerCase();
    return words.every((word) => said.includes(word));
  };
  // The current one stays, so that it does not vanish as it is linked.
  const rows = all.filter((row) => fits(row) && (!only || row.progress === only || row.key === current));
  const row = rows.find(({ key }) => key === current) ?? rows[0];
  const done = all.length - all.filter(needsDecision).length;
  return (
    <>
      <div className="toolbar">
        <SearchField
          label="Search clauses"
          value={search}
          onChange={(typed) => useWorksheet.setState({ search: typed })}
          onEnter={focusList}
        />
        <Select
          label="Show"
          options={FILTERS}
          value={only}
          onChange={(chosen) => useWorksheet.setState({ only: chosen, current: undefined })}
        />
        <p className="grow muted truncate" role="status">
          {number(done)} of {number(all.length)} decided
        </p>
        <label className="inline muted worksheet-signer">
          Mapped by
          <input
            value={by}
            maxLength={200}
            placeholder="Your name"
            onChange={({ target }) => setSigner(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && focusList()}
          />
        </label>
        <WriteButton onClick={openImport}>Import…</WriteButton>
        <button type="button" className="button" onClick={() => openDialog('export')}>
          Export…
        </button>
      </div>
      {row ? (
        <Sheet rows={rows} row={row} by={by} />
      ) : (
        <Empty icon={SearchX} title="Nothing matches">
          <p>Try other words, or show all.</p>
        </Empty>
      )}
    </>
  );
}

const focusList = () => document.querySelector<HTMLElement>('.worksheet .virtual-list')?.focus();

function Sheet({ rows, row, by }: { rows: WorksheetRow[]; row: WorksheetRow; by: string }) {
  const ticked = useWorksheet((state) => state.ticked);
  const [mayTakeFocus] = useState(
    () => document.activeElement?.matches('input, select, [role=tab]') !== true,
  );
  useListKeys(rows, row);
  const chosen = rows.filter(({ key }) => ticked.has(key));
  const groupOf = (one?: WorksheetRow) => one && [one.document, ...one.sections.slice(0, 1)].join(' · ');
  const firsts = new Set(rows.filter((one, at) => groupOf(one) !== groupOf(rows[at - 1])));
  // Not a bare letter, which a reason typed in the wrong place would hold.
  function tickAll(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || keyOf(event) !== 'A' || isTyping(event.target)) return;
    event.preventDefault();
    toggle(rows);
  }
  const list = (
    <VirtualList
      label="Clauses"
      autoFocus={mayTakeFocus}
      items={rows}
      isChosen={(one) => one === row}
      onChoose={moveTo}
      headingOf={(one) =>
        firsts.has(one) && <p className="caption truncate worksheet-group">{groupOf(one)}</p>
      }
    >
      {(one) => (
        <>
          {one.exemption ? <Glyph look={OUTCOMES.exempt} /> : <StateIcon state={one.state} />}
          <span className="id truncate">{one.number}</span>
          <span className={`grow truncate${one.exemption ? ' muted' : ''}`}>{one.title}</span>
          {one.progress === 'review' && (
            <span className="tag" data-tone="amber">
              Confirm
            </span>
          )}
          {ticked.has(one.key) && (
            <SquareCheck size={15} className="worksheet-tick" role="img" aria-label="Ticked" />
          )}
        </>
      )}
    </VirtualList>
  );
  return (
    <div className="worksheet" onKeyDown={tickAll}>
      <Split side={list}>
        <ClaimPage rows={rows} row={row} chosen={chosen.length > 0 ? chosen : [row]} by={by} />
      </Split>
      <ul className="worksheet-keys hint" aria-label="Keys">
        {KEYS.map(([keys, does]) => (
          <li key={keys}>
            <kbd>{keys}</kbd> {does}
          </li>
        ))}
      </ul>
    </div>
  );
}

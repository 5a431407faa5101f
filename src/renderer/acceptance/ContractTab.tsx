import { FileText } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import type { AcceptanceView, ClauseStanding, Outcome } from '../../main/api/operations/acceptance';
import { useQuery } from '../engine/useQuery';
import { goTo, select, useSelectedKey } from '../state/navigation';
import { Markdown } from '../ui/Markdown';
import { Empty, Loaded } from '../ui/Notice';
import { Split } from '../ui/Split';
import { Badge, Glyph } from '../ui/Status';
import { VirtualList } from '../ui/VirtualList';
import { number } from '../words/format';
import { Clause, lookupIn } from './Clause';
import { useAcceptance } from './store';
import { OUTCOMES, RELEASE } from './words';

export function ContractTab() {
  return <Loaded query={useQuery('acceptance.get', {})}>{(view) => <Contract view={view} />}</Loaded>;
}

function Contract({ view }: { view: AcceptanceView }) {
  const only = useAcceptance((state) => (state.only && view.tally[state.only] > 0 ? state.only : undefined));
  const selected = useSelectedKey();
  const paper = useRef<HTMLDivElement>(null);
  const lookup = useMemo(() => lookupIn(view), [view]);
  useEffect(() => {
    paper.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  if (view.documents.length === 0)
    return (
      <Empty icon={FileText} title="There is no contract yet">
        <p>Add the signed TZ, or acceptance criteria. Each clause then shows here with its trials.</p>
      </Empty>
    );
  const documents = view.documents
    .map((document) => ({
      ...document,
      clauses: document.clauses.filter(({ outcome }) => !only || outcome === only),
    }))
    .filter(({ clauses }) => !only || clauses.length > 0);
  const opens = new Map(documents.map(({ id, clauses }) => [clauses[0], id]));
  const outline = (
    <VirtualList
      label="Clauses"
      items={documents.flatMap(({ clauses }) => clauses)}
      isChosen={({ key }) => key === selected}
      onChoose={({ key }) => select(key)}
      headingOf={(clause) =>
        opens.has(clause) && <p className="caption outline-document">{opens.get(clause)}</p>
      }
    >
      {(clause) => <OutlineLine clause={clause} />}
    </VirtualList>
  );
  return (
    <>
      <TallyBar view={view} only={only} />
      <Split side={outline} narrow>
        <div ref={paper} className="page contract" role="document" aria-label="Effective TZ">
          {documents.map(({ key, id, title, signedAt, preamble, clauses }) => (
            <section key={key} className="stack" aria-label={id}>
              <header>
                <h2>{title}</h2>
                <p className="hint">
                  {[id, signedAt && `signed on ${signedAt.slice(0, 10)}`].filter(Boolean).join(' · ')}
                </p>
              </header>
              {preamble && !only && <Markdown>{preamble}</Markdown>}
              {clauses.map((clause) => (
                <Clause key={clause.key} clause={clause} lookup={lookup} current={clause.key === selected} />
              ))}
            </section>
          ))}
        </div>
      </Split>
    </>
  );
}

function OutlineLine({ clause: { number: name, title, text, depth, outcome } }: { clause: ClauseStanding }) {
  return (
    <>
      <span className="id" style={{ marginLeft: (depth - 1) * 10 }}>
        {name}
      </span>
      <span className="truncate grow">{title || text}</span>
      {outcome && (
        <span
          className="state-icon"
          role="img"
          aria-label={OUTCOMES[outcome].label}
          title={OUTCOMES[outcome].label}
        >
          <Glyph look={OUTCOMES[outcome]} />
        </span>
      )}
    </>
  );
}

function TallyBar({ view: { verdict, summary, tally }, only }: { view: AcceptanceView; only?: Outcome }) {
  return (
    <div className="toolbar wrapping">
      <button type="button" title={summary} onClick={() => goTo('gates')}>
        <Badge look={{ ...RELEASE[verdict], label: `Release gate ${RELEASE[verdict].label}` }} />
      </button>
      <span className="grow" />
      {(Object.keys(OUTCOMES) as Outcome[])
        .filter((outcome) => tally[outcome] > 0)
        .map((outcome) => (
          <button
            key={outcome}
            type="button"
            className="button small quiet"
            aria-pressed={outcome === only}
            onClick={() => useAcceptance.setState({ only: outcome === only ? undefined : outcome })}
          >
            <Glyph look={OUTCOMES[outcome]} />
            {number(tally[outcome])} {OUTCOMES[outcome].label.toLowerCase()}
          </button>
        ))}
    </div>
  );
}

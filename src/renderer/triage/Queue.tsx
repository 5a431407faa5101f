import { CircleCheck } from 'lucide-react';
import { useEffect } from 'react';
import type { Output } from '../../main/api/contract';
import { RunButton } from '../run/RunButton';
import { select, useSelectedKey } from '../state/navigation';
import { Id } from '../ui/Explained';
import { Empty } from '../ui/Notice';
import { Split } from '../ui/Split';
import { Glyph } from '../ui/Status';
import { VirtualList } from '../ui/VirtualList';
import { number, plural } from '../words/format';
import { STATES } from '../words/states';
import { FailurePage } from './FailurePage';
import { useTriage } from './store';
import './queue.css';

export function Queue({ groups }: Output<'queue.get'>) {
  const selected = useSelectedKey();
  const wanted = useTriage((state) => state.failure);
  const rows = groups.flatMap((group) => group.failures.map((failure) => ({ group, failure })));
  const isQueued = rows.some(({ failure }) => failure.key === selected);
  useEffect(() => {
    if (isQueued) useTriage.setState({ failure: selected });
  }, [isQueued, selected]);

  const open = rows.filter(({ failure }) => !failure.decided);
  const shown = rows.find(({ failure }) => failure.key === wanted) ?? rows[0];
  if (!shown)
    return (
      <Empty icon={CircleCheck} title="Nothing failed when it last ran">
        <p>That is not a pass: a test that has not run, or whose pass is stale, is not in this queue.</p>
        <RunButton>Run the suite</RunButton>
      </Empty>
    );

  function choose({ failure: { key, kind } }: (typeof rows)[number]) {
    useTriage.setState({ failure: key });
    if (kind === 'check') select(key);
  }

  const list = (
    <>
      <p className="queue-count" role="status">
        <strong>{plural(rows.length, 'failure')}</strong> from {plural(groups.length, 'cause')},{' '}
        {number(open.length)} undecided
      </p>
      <VirtualList
        label="Failures"
        items={rows}
        isChosen={(row) => row === shown}
        onChoose={choose}
        headingOf={({ group, failure }) =>
          failure === group.failures[0] && (
            <p className="caption inline queue-cause" title={group.cause}>
              <span className="truncate grow">{group.cause}</span>{' '}
              <span className="tag">{number(group.failures.length)}</span>
            </p>
          )
        }
      >
        {({ failure: { id, kind, title, state, decided } }) => (
          <>
            <Glyph look={STATES[state]} />
            {kind === 'check' && <Id>{id}</Id>}
            <span className="truncate grow" title={title || id}>
              {title || id}
            </span>
            {decided && <span className="tag">{decided.owner}</span>}
          </>
        )}
      </VirtualList>
    </>
  );
  const next = open.find(({ group }) => group !== shown.group);
  return (
    <Split side={list} narrow>
      <FailurePage
        key={shown.failure.key}
        failure={shown.failure}
        group={shown.group.failures}
        onNext={next && (() => choose(next))}
      />
    </Split>
  );
}

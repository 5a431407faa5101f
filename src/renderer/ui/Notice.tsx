import { CircleAlert, Info, LoaderCircle, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { FailureData } from '../../main/api/views';
import { refresh } from '../engine/status';
import type { Query } from '../engine/useQuery';
import { place } from '../words/format';
import { Explained } from './Explained';
import './notice.css';
import { useAction } from '../engine/useAction';
import { travel, useHistory } from '../state/history';

/** Outcomes that are no fault, and so are not red. */
const CALM: FailureData['code'][] = ['cancelled', 'sign-in-needed'];

export function FailureNote({ failure, children }: { failure?: FailureData; children?: ReactNode }) {
  if (!failure) return null;
  const { code, message, next, file, line } = failure;
  const calm = CALM.includes(code);
  const Icon = calm ? Info : CircleAlert;
  return (
    <div className="notice" data-tone={calm ? 'grey' : 'red'} role="alert">
      <Icon size={15} aria-hidden />
      <div>
        <strong>
          <Explained>{message}</Explained>
        </strong>
        {file && <p className="mono">{place({ file, line })}</p>}
        <p>
          <Explained>{next}</Explained>
        </p>
        {children}
      </div>
    </div>
  );
}

export function Note({ tone = 'grey', children }: { tone?: 'grey' | 'amber'; children: ReactNode }) {
  return (
    <div className="notice" data-tone={tone} role="status">
      <Info size={15} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}) {
  return (
    <div className="empty">
      <Icon size={28} strokeWidth={1.5} aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export const Spinner = () => <LoaderCircle className="spinner" size={14} aria-hidden />;

const PATIENCE_S = 3;

/** A wait that grows long says how long, and can be cancelled. */
export function Loading() {
  const [seconds, setSeconds] = useState(0);
  const action = useAction();
  useEffect(() => {
    const timer = setInterval(() => setSeconds((passed) => passed + 1), 1000);
    return () => clearInterval(timer);
  }, []);

  // A view that stayed would only ask again.
  async function cancel() {
    const close = useHistory.getState().back.length === 0;
    if ((await action.call('reads.cancel', { close })).ok && !close) travel('back');
  }

  return (
    <div className="loading">
      <Spinner /> <span role="status">{action.failure?.message ?? 'Loading…'}</span>
      {seconds >= PATIENCE_S && (
        <>
          <span aria-hidden>{seconds} s</span>
          <button type="button" className="button small" onClick={() => void cancel()}>
            Stop loading
          </button>
        </>
      )}
    </div>
  );
}

/** A query's data once it is there; until then, why not. */
export function Loaded<T>({ query, children }: { query: Query<T>; children: (data: T) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  if (!query.failure) return <Loading />;
  return (
    <div className="load-failure">
      <FailureNote failure={query.failure}>
        <button type="button" className="button" onClick={refresh}>
          Try again
        </button>
      </FailureNote>
    </div>
  );
}

import { useState, type ReactNode } from 'react';
import { number } from '../words/format';
import './lists.css';

const FIRST = 12;
const STEP = 100;

/** A list inside a page: usually short, so the rare long one is shown in steps. */
export function Some<T>({
  items,
  first = FIRST,
  children,
}: {
  items: T[];
  first?: number;
  children: (item: T) => ReactNode;
}) {
  const [limit, setLimit] = useState(first);
  return (
    <ul className="some">
      {items.slice(0, limit).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > limit && (
        <li>
          <button type="button" className="row muted" onClick={() => setLimit(limit + STEP)}>
            Show more ({number(items.length - limit)} left)
          </button>
        </li>
      )}
    </ul>
  );
}

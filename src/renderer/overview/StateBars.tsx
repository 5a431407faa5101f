import type { Overview, Role } from '../../main/api/views';
import { Explained } from '../ui/Explained';
import { Glyph } from '../ui/Status';
import { number } from '../words/format';
import { OF_CRITERIA, ROLE_ORDER, ROLES } from '../words/roles';
import { STATE_ORDER, STATES } from '../words/states';
import { openList } from './store';

type Tallies = Overview['tallies'];

export function StateBars({ tallies }: { tallies: Tallies }) {
  const ordered = tallies
    .filter(({ role, count }) => role !== 'record' && count > 0)
    .toSorted((a, b) => STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state));
  return (
    <section className="card overview-card">
      <h2>
        {ordered[0] && ordered.every(({ role }) => OF_CRITERIA.includes(role))
          ? 'From criteria to checks'
          : 'From contract to tests'}
      </h2>
      <p className="hint">
        Each item takes the worst state below it. A pass is “proved” once the test has been shown able to
        fail.
      </p>
      {ROLE_ORDER.map((role) => (
        <StateBar key={role} role={role} tallies={ordered.filter((tally) => tally.role === role)} />
      ))}
    </section>
  );
}

function StateBar({ role, tallies }: { role: Role; tallies: Tallies }) {
  if (tallies.length === 0) return null;
  const { many, short } = ROLES[role];
  const total = tallies.reduce((sum, { count }) => sum + count, 0);
  return (
    <div className="tally" role="group" aria-label={many}>
      <button type="button" className="tally-total" onClick={() => openList({ of: 'tally', role })}>
        <span className="grow truncate">
          {many}{' '}
          {short && (
            <span className="hint">
              <Explained>{short}</Explained>
            </span>
          )}
        </span>
        <strong>{number(total)}</strong>
      </button>
      <div className="tally-bar" aria-hidden>
        {tallies.map(({ state, count }) => (
          <span
            key={state}
            data-tone={STATES[state].tone}
            style={{ flexGrow: count }}
            onClick={() => openList({ of: 'tally', role, state })}
          />
        ))}
      </div>
      <div className="tally-counts">
        {tallies.map(({ state, count }) => (
          <button
            key={state}
            type="button"
            title={STATES[state].meaning}
            onClick={() => openList({ of: 'tally', role, state })}
          >
            <Glyph look={STATES[state]} size={12} />
            {number(count)} {STATES[state].label.toLowerCase()}
          </button>
        ))}
      </div>
    </div>
  );
}

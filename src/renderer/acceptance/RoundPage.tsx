import { Play } from 'lucide-react';
import { useState } from 'react';
import type { Outcome, Round } from '../../main/api/operations/acceptance';
import { useQuery } from '../engine/useQuery';
import { requestRun, useRun } from '../run/store';
import { inspect } from '../state/navigation';
import { Loaded, Note } from '../ui/Notice';
import { Section } from '../ui/Section';
import { Select } from '../ui/Select';
import { Badge, Glyph } from '../ui/Status';
import { WriteButton } from '../ui/WriteButton';
import { dateTime, number, plural } from '../words/format';
import { Sheet } from './Sheet';
import { SheetDialog } from './SheetDialog';
import { PAST_OUTCOMES } from './words';

interface Props {
  round: Round;
  earlier: Round[];
  /** Why nothing more can be entered, if so. */
  closed?: string;
}

export function RoundPage({ round, earlier, closed }: Props) {
  const { name, at, by, build, revisions, runs, tests, tally } = round;
  const running = useRun(({ startedAt }) => startedAt !== undefined);
  const [trying, setTrying] = useState<string>();
  return (
    <div className="page stack round">
      <header className="stack tight">
        <div className="inline">
          <h2 className="grow">{name}</h2>
          {!closed && (
            <WriteButton primary disabled={running} onClick={() => void requestRun({ trials: true })}>
              <Play size={13} aria-hidden /> Run the trials
            </WriteButton>
          )}
        </div>
        <p className="hint">
          Build {build} · <span className="mono">{revisions.join(', ')}</span> · started by {by},{' '}
          {dateTime(at)} · {plural(runs.length, 'run')}
        </p>
        <div className="inline wrap">
          {(Object.keys(tally) as Outcome[]).map((outcome) => {
            const look = PAST_OUTCOMES[outcome];
            return (
              tally[outcome] > 0 && (
                <Badge
                  key={outcome}
                  look={{ ...look, label: `${number(tally[outcome])} ${look.label.toLowerCase()}` }}
                />
              )
            );
          })}
        </div>
      </header>
      {closed && <Note>{closed} Nothing more can be entered in this one.</Note>}
      {earlier.length > 0 && <Comparison round={round} earlier={earlier} />}
      <Section title="Trials">
        <ul className="some">
          {tests.map(({ key, id, title, outcome, sheets }) => (
            <li key={key} aria-label={id}>
              <div className="inline">
                <button type="button" className="row grow" onClick={() => inspect(key)}>
                  <Glyph look={PAST_OUTCOMES[outcome]} />
                  <span className="id">{id}</span>
                  <span className="truncate grow">{title}</span>
                  <span className="hint">{PAST_OUTCOMES[outcome].label}</span>
                </button>
                {!closed && <WriteButton onClick={() => setTrying(key)}>By hand…</WriteButton>}
              </div>
              {sheets.map((sheet) => (
                <Sheet key={sheet.sheet} sheet={sheet} />
              ))}
            </li>
          ))}
        </ul>
      </Section>
      {trying && <SheetDialog test={trying} build={build} onClose={() => setTrying(undefined)} />}
    </div>
  );
}

function Comparison({ round, earlier }: Pick<Props, 'round' | 'earlier'>) {
  const [before, setBefore] = useState(earlier.at(-1)?.id ?? '');
  const outcome = (one?: Outcome) =>
    one ? <Badge look={PAST_OUTCOMES[one]} /> : <span className="tag">Not in it</span>;
  return (
    <section className="card padded stack tight" aria-label="Comparison">
      <div className="inline">
        <h3>Changes since</h3>
        <Select
          label="Earlier round"
          options={earlier.map(({ id, name }) => [id, name])}
          value={before}
          onChange={setBefore}
        />
      </div>
      <Loaded query={useQuery('rounds.compare', { before, after: round.id })}>
        {({ clauses }) => {
          const differing = clauses.filter(({ change }) => change !== 'same');
          const changed = differing.filter(
            ({ change, after }) => change !== 'changed' || after !== 'untested',
          );
          return (
            <>
              {changed.map((clause) => (
                <p key={clause.key} className="inline">
                  <span className="id">{clause.id}</span>
                  <span className="truncate grow">{clause.title}</span>
                  {outcome(clause.before)} → {outcome(clause.after)}
                </p>
              ))}
              <p className="hint">
                {plural(changed.length, 'clause')} changed, {number(clauses.length - differing.length)} as
                before, {number(differing.length - changed.length)} not tried in full in this round.
              </p>
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

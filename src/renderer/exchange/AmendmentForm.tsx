import type { AmendmentReading } from '../../main/api/operations/exchange';
import { TextField } from '../ui/Fields';
import { Section } from '../ui/Section';

interface Typed {
  /** By the number of a point, where the user has changed our guess. */
  amends: Partial<Record<string, string>>;
  client: string;
  vendor: string;
  date: string;
}

export const UNCONFIRMED: Typed = { amends: {}, client: '', vendor: '', date: '' };

const amendedBy = ({ number, mentions }: AmendmentReading['points'][number], { amends }: Typed) =>
  amends[number] ?? mentions.join(', ');

const numbersIn = (list: string) =>
  list
    .split(/[,;]/)
    .map((number) => number.trim())
    .filter(Boolean);

export const confirmationOf = ({ points }: AmendmentReading, typed: Typed) => ({
  ...typed,
  amends: points.flatMap((point) =>
    numbersIn(amendedBy(point, typed)).map((clause) => ({ point: point.number, clause })),
  ),
});

interface Props {
  amendment: AmendmentReading;
  typed: Typed;
  onChange: (typed: Typed) => void;
}

export function AmendmentForm({ amendment: { contract, points, clauses }, typed, onChange }: Props) {
  const titleOf = (given: string) => {
    const clause = clauses.find(({ number }) => [given, `§${given}`].includes(number));
    return clause ? `${clause.number} ${clause.title}` : `${contract} has no ${given}`;
  };
  return (
    <>
      <Section title={`What it changes in ${contract}`}>
        <p className="hint">Guessed from its words. The results of each clause that you confirm go stale.</p>
        <ul className="import-points">
          {points.map((point) => (
            <li key={point.number}>
              <span className="id">{point.number}</span>
              <p>{point.text}</p>
              <div className="stack tight">
                <input
                  aria-label={`Clauses that ${point.number} amends`}
                  placeholder="No clause"
                  value={amendedBy(point, typed)}
                  onChange={({ target }) =>
                    onChange({ ...typed, amends: { ...typed.amends, [point.number]: target.value } })
                  }
                />
                {numbersIn(amendedBy(point, typed)).map((number, at) => (
                  <span key={at} className="hint truncate">
                    {titleOf(number)}
                  </span>
                ))}
              </div>
            </li>
          ))}
        </ul>
      </Section>
      <div className="import-signatures">
        <TextField
          required
          label="Signed for the client by"
          value={typed.client}
          onChange={(client) => onChange({ ...typed, client })}
        />
        <TextField
          required
          label="Signed for the vendor by"
          value={typed.vendor}
          onChange={(vendor) => onChange({ ...typed, vendor })}
        />
        <label className="field">
          <span>Signed on</span>
          <input
            required
            type="date"
            value={typed.date}
            onChange={({ target }) => onChange({ ...typed, date: target.value })}
          />
        </label>
      </div>
    </>
  );
}

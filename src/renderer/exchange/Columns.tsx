import type { Input } from '../../main/api/contract';
import type { ColumnRole, TableReading } from '../../main/api/operations/exchange';
import { Section } from '../ui/Section';
import { Select } from '../ui/Select';

type TableChoices = Pick<Input<'import.preview'>, 'sheet' | 'headerRow' | 'columns'>;

const ROLES = Object.entries({
  id: 'Id',
  title: 'Title',
  text: 'Text',
  kind: 'Type',
  within: 'Stands under',
  parent: 'Parent requirement',
  links: 'Links',
  tests: 'Its tests',
  location: 'Location of a test',
  heading: 'Marks a heading',
  attribute: 'Keep as a field',
  ignore: 'Leave out',
} satisfies Record<ColumnRole, string>) as [ColumnRole, string][];

interface Props {
  table: TableReading;
  choices: TableChoices;
  onChange: (change: TableChoices) => void;
}

export function Columns({ table: { sheets, sheet, headerRow, columns }, choices, onChange }: Props) {
  return (
    <Section title="Columns">
      <div className="inline">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            options={sheets.map((name) => [name, name] as const)}
            value={choices.sheet ?? sheet}
            onChange={(name) => onChange({ sheet: name, headerRow: undefined, columns: undefined })}
          />
        )}
        <label className="inline muted">
          Headers in row
          <input
            type="number"
            className="import-row"
            min={1}
            value={choices.headerRow ?? headerRow}
            onChange={({ target }) =>
              onChange({ headerRow: target.valueAsNumber || undefined, columns: undefined })
            }
          />
        </label>
      </div>
      <ul className="import-columns">
        {columns.map(({ letter, header, role, example }) => (
          <li key={letter}>
            <span className="truncate">
              <span className="muted">{letter}</span> <strong>{header}</strong>
            </span>
            <span className="hint truncate">{example}</span>
            <Select
              label={`Column ${letter}, ${header}`}
              options={ROLES}
              value={choices.columns?.[letter] ?? role}
              onChange={(chosen) => onChange({ columns: { ...choices.columns, [letter]: chosen } })}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

import { useId } from 'react';

interface FieldProps {
  value: string;
  onChange: (value: string) => void;
}

/** Why a decision was taken, for its record. */
export function ReasonField({ value, onChange }: FieldProps) {
  return (
    <label className="field">
      <span>Reason</span>
      <textarea
        required
        rows={2}
        maxLength={4096}
        value={value}
        onChange={({ target }) => onChange(target.value.trimStart())}
      />
    </label>
  );
}

export function CommitField({ label, value, onChange }: FieldProps & { label: string }) {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        required
        className="mono"
        spellCheck={false}
        placeholder="A commit id, a tag or HEAD~2"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

interface TextProps extends FieldProps {
  label: string;
  hint?: string;
  /** Without it, one line. */
  rows?: number;
  mono?: boolean;
  required?: boolean;
  readOnly?: boolean;
}

export function TextField({ label, hint, rows, mono, onChange, ...rest }: TextProps) {
  const hintId = useId();
  const Control = rows ? 'textarea' : 'input';
  return (
    <div className="field">
      <label className="field">
        <span>{label}</span>
        <Control
          {...rest}
          rows={rows}
          className={mono ? 'mono' : undefined}
          spellCheck={!mono}
          aria-describedby={hint ? hintId : undefined}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
      {hint && (
        <p id={hintId} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, words: string])[];
  value: T | undefined;
  onChange: (value: T) => void;
}

export function RadioField<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div className="inline wrap choices" role="radiogroup" aria-label={label}>
      {options.map(([option, words]) => (
        <label key={option} className="inline">
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {words}
        </label>
      ))}
    </div>
  );
}

export function CheckboxesField({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: string[];
  value: string[];
  onChange: (value: string[]) => void;
}) {
  return (
    <div className="inline wrap choices" role="group" aria-label={label}>
      {options.map((option) => (
        <label key={option} className="inline">
          <input
            type="checkbox"
            checked={value.includes(option)}
            onChange={({ target }) =>
              onChange(options.filter((one) => (one === option ? target.checked : value.includes(one))))
            }
          />
          {option}
        </label>
      ))}
    </div>
  );
}

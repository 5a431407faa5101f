interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, words: string])[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T>({ label, options, value, onChange }: Props<T>) {
  return (
    <select
      aria-label={label}
      title={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={({ target }) => onChange((options[Number(target.value)] as (typeof options)[number])[0])}
    >
      {options.map(([, words], at) => (
        <option key={words} value={at}>
          {words}
        </option>
      ))}
    </select>
  );
}

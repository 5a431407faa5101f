import { useRef } from 'react';

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  onChoose: (files: File[]) => unknown;
}

export function FileButton({ label, onChoose, ...kinds }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        {...kinds}
        ref={input}
        type="file"
        hidden
        aria-label={label}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Or choosing the same file again would not be heard of.
          target.value = '';
        }}
      />
    </>
  );
}

import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useQuery } from '../engine/useQuery';
import { NodeLine } from '../ui/NodeLine';
import { FailureNote } from '../ui/Notice';
import { useSettled } from '../ui/useSettled';
import { number } from '../words/format';
import type { Command } from './commands';
import { shortcutText } from './shortcuts';
import './palette.css';

interface Props {
  label: string;
  commands?: Command[];
  onNode: (key: string) => void;
  onClose: () => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

/** Commands by name, and nodes by any word of their id, title or text. */
export function Palette({ label, commands = [], onNode, onClose }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState('');
  const [cursor, setCursor] = useState(0);
  const text = useSettled(typed.trim());
  const found = useQuery('search.run', text && typed.trim() ? { text } : null);
  const isSearching = found.pending || text !== typed.trim();

  const words = typed.toLowerCase().split(/\s+/);
  const options: { act: () => unknown; content: ReactNode }[] = [
    ...commands
      .filter((command) => command.enabled && words.every((word) => command.id.toLowerCase().includes(word)))
      .map(({ menu, label: name, shortcut, run }) => ({
        act: run,
        content: (
          <>
            <span className="muted">{menu}:</span> <span className="truncate grow">{name}</span>
            {shortcut && <kbd>{shortcutText(shortcut)}</kbd>}
          </>
        ),
      })),
    ...(isSearching ? [] : (found.data?.hits ?? [])).map(({ node, excerpt }) => ({
      act: () => onNode(node.key),
      content: (
        <span className="lines">
          <span className="inline">
            <NodeLine node={node} />
          </span>
          {excerpt && <span className="hint truncate">{excerpt}</span>}
        </span>
      ),
    })),
  ];
  const at = Math.min(cursor, options.length - 1);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  useEffect(() => {
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, at]);

  function choose(option: (typeof options)[number] | undefined) {
    if (!option) return;
    onClose();
    option.act();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (step) setCursor(Math.max(0, Math.min(options.length - 1, at + step)));
    else if (event.key === 'Enter') choose(options[at]);
    else return;
    event.preventDefault();
  }

  const total = found.data?.total ?? 0;
  return (
    <dialog
      ref={dialog}
      className="dialog palette"
      aria-label={label}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <input
        role="combobox"
        aria-label={label}
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={at < 0 ? undefined : `${id}-${at}`}
        placeholder={label}
        maxLength={200}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setCursor(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div
        id={id}
        role="listbox"
        aria-label="Matches"
        tabIndex={0}
        hidden={options.length === 0}
        onKeyDown={onKeyDown}
      >
        {options.map((option, index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            className="row"
            role="option"
            aria-selected={index === at}
            onClick={() => choose(option)}
          >
            {option.content}
          </div>
        ))}
      </div>
      <FailureNote failure={found.failure} />
      <p className="hint" role="status">
        {!typed.trim()
          ? 'Type any words of an id, a title or a text.'
          : isSearching
            ? 'Searching…'
            : `${number(total)} found in the project.`}
      </p>
    </dialog>
  );
}

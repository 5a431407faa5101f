import { useEffect, useEffectEvent } from 'react';
import { keyOf } from './shortcuts';

export const isTyping = (target: EventTarget | null) =>
  target instanceof Element &&
  target.matches('input:not([type=radio]), textarea, select, dialog *, .monaco-editor *');

/** Hears single keys wherever the focus is, unless it is in a field or a dialog. */
export function usePlainKeys(onKey: (key: string, event: KeyboardEvent) => void) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && !isTyping(event.target))
      onKey(keyOf(event), event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

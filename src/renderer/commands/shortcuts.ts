import { useEffect } from 'react';
import { bridge } from '../engine/connection';
import { travel } from '../state/history';
import type { Command } from './commands';

const IS_MAC = navigator.userAgent.includes('Mac');
const MOUSE_BUTTONS: Partial<Record<number, 'back' | 'forward'>> = { 3: 'back', 4: 'forward' };
const PUNCTUATION: Partial<Record<string, string>> = { BracketLeft: '[', BracketRight: ']', Period: '.' };

export const shortcutText = (shortcut: string) =>
  IS_MAC
    ? shortcut.replace('Mod', '⌘').replace('Shift', '⇧').replace('Alt', '⌥').replaceAll('+', '')
    : shortcut.replace('Mod', 'Ctrl');

/** A Latin letter goes by its name, and any other key by its place, so that every keyboard layout has the shortcuts. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : (PUNCTUATION[code] ?? code.replace(/^(?:Key|Digit)/, ''));
}

const chordOf = (event: KeyboardEvent) =>
  [
    (IS_MAC ? event.metaKey : event.ctrlKey) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
    keyOf(event),
  ]
    .filter(Boolean)
    .join('+');

/** Gives the commands their keys, and on the desktop their places in the menus. */
export function useShortcuts(commands: Command[]) {
  useEffect(() => {
    function run(command: Command | undefined) {
      if (command?.enabled && !document.querySelector('dialog[open]')) command.run();
    }
    function onKeyDown(event: KeyboardEvent) {
      const command = commands.find(({ shortcut }) => shortcut === chordOf(event));
      if (!command || event.getModifierState('AltGraph')) return;
      event.preventDefault();
      event.stopPropagation();
      run(command);
    }
    function onMouseUp(event: MouseEvent) {
      const direction = MOUSE_BUTTONS[event.button];
      if (!direction) return;
      event.preventDefault();
      travel(direction);
    }
    bridge?.setMenus(
      commands.map(({ id, label, menu, shortcut, enabled }) => ({ id, label, menu, shortcut, enabled })),
      (id) => run(commands.find((command) => command.id === id)),
    );
    // Before the editor, which has bindings of its own for some of these.
    addEventListener('keydown', onKeyDown, true);
    addEventListener('mouseup', onMouseUp);
    return () => {
      removeEventListener('keydown', onKeyDown, true);
      removeEventListener('mouseup', onMouseUp);
    };
  }, [commands]);

  useEffect(() => () => bridge?.setMenus([], () => undefined), []);
}

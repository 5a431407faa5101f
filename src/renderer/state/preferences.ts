import { create } from 'zustand';
import type { Preferences } from '../../main/api/views';
import { engine } from '../engine/connection';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** The engine keeps them, because a served window has another origin, and so another storage, each time. */
export const usePreferences = create<Preferences & { dark: boolean }>(() => ({
  theme: 'system',
  panes: {},
  dark: false,
}));

function apply(changes: Partial<Preferences> = {}) {
  const theme = changes.theme ?? usePreferences.getState().theme;
  const dark = theme === 'system' ? systemIsDark.matches : theme === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  usePreferences.setState({ ...changes, dark });
}

export function prefer(changes: Partial<Preferences>) {
  apply(changes);
  const { theme, panes } = usePreferences.getState();
  void engine.call('preferences.set', { theme, panes });
}

export function followPreferences() {
  apply();
  systemIsDark.addEventListener('change', () => apply());
  void engine.call('preferences.get', {}).then((reply) => reply.ok && apply(reply.value));
}

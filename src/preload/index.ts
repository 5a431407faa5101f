import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge, EngineEvent } from '../main/api/contract';
import type { Channel } from '../main/api/thread/channels';

const invoke = <T>(channel: Channel, ...args: unknown[]) =>
  ipcRenderer.invoke(channel, ...args) as Promise<T>;
const EVENTS: Channel = 'engine:event';
const CHOSEN: Channel = 'menu:chosen';

const bridge: DesktopBridge = {
  call: (name, input) => invoke('engine:call', name, input),
  chooseFolder: () => invoke('dialog:choose-folder'),
  saveFile: (name, content) => invoke('dialog:save-file', name, content),
  setMenus(items, onChosen) {
    ipcRenderer.removeAllListeners(CHOSEN).on(CHOSEN, (_, id: string) => onChosen(id));
    void invoke('menu:set', items);
  },
  subscribe(listener) {
    // The first argument would hand the page `ipcRenderer` itself.
    const forward = (_: unknown, event: EngineEvent) => listener(event);
    ipcRenderer.on(EVENTS, forward);
    return () => void ipcRenderer.off(EVENTS, forward);
  },
};

contextBridge.exposeInMainWorld('tracebench', bridge);

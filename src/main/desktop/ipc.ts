import { basename } from 'node:path';
import { type BrowserWindow, dialog, ipcMain } from 'electron';
import { menuEntry, type Engine, type Input, type OperationName } from '../api/contract';
import { saveReport } from '../api/save-report';
import type { Channel } from '../api/thread/channels';
import { isOwnUrl } from './page';
import { installMenu } from './menu';

/** The main process's half of the bridge. Calls wait for `ready`. */
export function connectWindow(window: BrowserWindow, engine: Engine, ready: Promise<unknown>) {
  const page = window.webContents;

  function handle(channel: Channel, answer: (...args: unknown[]) => Promise<unknown>) {
    ipcMain.handle(channel, ({ senderFrame }, ...args: unknown[]) => {
      if (senderFrame !== page.mainFrame || !isOwnUrl(senderFrame.url))
        throw new Error("Only Tracebench's own page may use the bridge.");
      return answer(...args);
    });
  }

  handle('engine:call', async (name, input) => {
    await ready;
    // The engine checks both the name and the input.
    return engine.call(name as OperationName, input as Input<OperationName>);
  });

  handle('dialog:choose-folder', async () => {
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths[0] ?? null;
  });

  handle('dialog:save-file', async (name, content) => {
    if (typeof name !== 'string' || !(content instanceof Uint8Array)) throw new Error('That is no file.');
    const { filePath } = await dialog.showSaveDialog(window, { defaultPath: basename(name) });
    const saved = filePath ? await saveReport(filePath, content) : undefined;
    return saved?.ok === false ? saved.error.message : null;
  });

  handle('menu:set', (items) => {
    installMenu(menuEntry.array().max(200).parse(items), (id) =>
      page.send('menu:chosen' satisfies Channel, id),
    );
    return Promise.resolve();
  });

  engine.subscribe((event) => {
    if (!page.isDestroyed()) page.send('engine:event' satisfies Channel, event);
  });
}

import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuEntry } from '../api/contract';

const SEPARATOR: Item = { type: 'separator' };

/** The page declares the commands, and hears their keys itself, so here a shortcut is only shown. */
export function installMenu(entries: MenuEntry[] = [], onChosen?: (id: string) => void) {
  const isMac = process.platform === 'darwin';
  const own = (name: MenuEntry['menu']): Item[] =>
    entries
      .filter(({ menu }) => menu === name)
      .map(({ id, label, shortcut, enabled }) => ({
        id,
        label: label.replaceAll('&', '&&'),
        enabled,
        accelerator: shortcut?.replace('Mod', 'CmdOrCtrl'),
        registerAccelerator: false,
        click: () => onChosen?.(id),
      }));
  const development: Item[] = import.meta.env.DEV ? [{ role: 'toggleDevTools' }] : [];
  const zoom: Item[] = [{ role: 'resetZoom' }, { role: 'zoomIn' }, { role: 'zoomOut' }];
  const menus: Item[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: 'File', submenu: [...own('File'), SEPARATOR, { role: isMac ? 'close' : 'quit' }] },
    { role: 'editMenu' },
    {
      label: 'View',
      submenu: [
        ...own('View'),
        SEPARATOR,
        ...zoom,
        SEPARATOR,
        { role: 'togglefullscreen' },
        { role: 'reload' },
        ...development,
      ],
    },
    ...(['Go', 'Graph', 'Run'] as const).flatMap((label) =>
      own(label).length > 0 ? { label, submenu: own(label) } : [],
    ),
    { role: 'windowMenu' },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}

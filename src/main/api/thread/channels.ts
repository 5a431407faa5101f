/** The IPC channels between the desktop app and its preload script. A type, since the preload imports no code. */
export type Channel =
  'engine:call' | 'engine:event' | 'dialog:choose-folder' | 'dialog:save-file' | 'menu:set' | 'menu:chosen';

import { projectStore } from '../state/projectStore';

type DialogId = 'palette' | 'paths' | 'save-view' | 'new-artifact' | 'export';

/** The dialogs that a command can open from anywhere. */
export const useDialog = projectStore<{ open?: DialogId }>({});

export const openDialog = (open: DialogId) => useDialog.setState({ open });
export const closeDialog = () => useDialog.setState({ open: undefined });

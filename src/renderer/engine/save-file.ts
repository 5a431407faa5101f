import { create } from 'zustand';
import { bridge } from './connection';

/** Why the last file could not be saved. */
export const useSaving = create<{ problem?: string }>(() => ({}));

/** Through the system's dialog on the desktop, and as a download in a browser. */
export async function saveFile(name: string, content: string | Blob) {
  const blob = new Blob([content]);
  if (bridge) {
    const problem = await bridge.saveFile(name, new Uint8Array(await blob.arrayBuffer()));
    useSaving.setState({ problem: problem ?? undefined });
    return;
  }
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

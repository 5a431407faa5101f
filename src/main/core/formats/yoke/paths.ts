import { isForeign } from '../criteria';

const FOLDERS = [
  'prds',
  'fixes',
  'specs',
  'sensors',
  'acceptance-criteria',
  'acceptance-contracts',
  'acceptance-contracts/historical',
] as const;
export type Folder = (typeof FOLDERS)[number];

const OWN = new RegExp(String.raw`^(.*/)?\.yoke/(${FOLDERS.join('|')})/(?!README\.)([^/]+)\.md$`);

/** `slug` is the task's name, or a sensor's id. */
export function placeOf(path: string): { root: string; folder: Folder; slug: string } | undefined {
  const [, root = '', folder, slug] = OWN.exec(path) ?? [];
  return slug && !isForeign(path) ? { root, folder: folder as Folder, slug } : undefined;
}

export const pathOf = (root: string, folder: Folder, slug: string): string =>
  `${root}.yoke/${folder}/${slug}.md`;

export const testFolder = (root: string, slug: string): string => `${root}tests/acceptance/${slug}/`;

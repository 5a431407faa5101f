import { isForeign } from '../criteria';

const OWN = /^(.*\/)?lyceum\/(SPEC\.md|config\.ya?ml|events\.jsonl|(?:spec|plan)\/[^/]+\.md)$/;

/** The project that a file of Lyceum's is in, and its path under `lyceum/`. */
export function placeOf(path: string): { root: string; name: string } | undefined {
  const [, root = '', name] = OWN.exec(path) ?? [];
  return name && !isForeign(path) ? { root, name } : undefined;
}

/** The brief is the owner's words, whatever it quotes. */
export const definesCriteria = (path: string): boolean =>
  /^spec\/(?!brief\.md$)/.test(placeOf(path)?.name ?? '');

export const rootOf = ({ file }: { file: string }): string => placeOf(file)?.root ?? '';

export const eventsFile = (root: string): string => `${root}lyceum/events.jsonl`;
export const testingFile = (root: string): string => `${root}TESTING.md`;

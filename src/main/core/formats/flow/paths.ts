import { isForeign } from '../criteria';

const GOAL = /^(.*\/)?\.flow\/goals\/([^/]+)\.goal\.ya?ml$/;
const DECISION = /^(.*\/)?\.decisions\/([^/]+)-(plan|evidence|holdout)\.md$/;

export type FlowFile = 'goal' | 'plan' | 'evidence' | 'holdout';

/** `name` is such as `issue-12`, which the files of one issue share. */
export function placeOf(path: string): { root: string; name: string; kind: FlowFile } | undefined {
  const [, root = '', name, kind = 'goal'] = GOAL.exec(path) ?? DECISION.exec(path) ?? [];
  return name && !isForeign(path) ? { root, name, kind: kind as FlowFile } : undefined;
}

export const pathOf = (root: string, name: string, kind: Exclude<FlowFile, 'goal'>): string =>
  `${root}.decisions/${name}-${kind}.md`;

export const screenshotFolder = (name: string): string => `.decisions/${name}-screenshots`;

/** What is written after the checks have run must not make their results stale. */
export const isEvidence = (path: string): boolean =>
  /(?:^|\/)(?:\.decisions\/[^/]+-(?:(?:evidence|holdout)\.md$|screenshots\/)|\.flow\/runs\/)/.test(path);

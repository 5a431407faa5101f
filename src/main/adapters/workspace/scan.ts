import type { Layout } from './layout';
import type { Project } from './project';
import type { Snapshot } from './snapshot';
import type { WorkingTree } from './working-tree';

/** The workspace as it was on disk at one moment. Reading it further is left until it is needed. */
export interface Scan {
  layout: Layout;
  tree: WorkingTree;
  /** Equal for two scans between which nothing changed. */
  signature: string;
  snapshot: () => Promise<Snapshot>;
  project: () => Promise<Project>;
}

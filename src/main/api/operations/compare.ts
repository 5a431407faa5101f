import type { Comparison } from '../../core/compare/types';
import type { Revision } from '../../core/model/revision';
import type * as View from '../views';
import { op, text } from './operation';

export type {
  AffectedNode,
  ChangedNode,
  ComparedLink,
  ComparedNode,
  Comparison,
} from '../../core/compare/types';
export type { Revision };

/** The path of the repository that a revision is of. By default, the first that has it, artifacts first. */
const repository = text.optional();

export const compareOperations = {
  /** Shows a revision, read-only, in every operation that reads. Without one, shows the working tree again. */
  'workspace.travel': op<View.WorkspaceView>()('write', { revision: text.optional(), repository }),
  'revisions.list': op<RevisionChoices>()('read', { repository }),
  /** Without `to`, compares with the working tree, even while a revision is shown. */
  'compare.get': op<ComparisonView>()('read', { from: text, to: text.optional(), repository }),
  /** A file at a revision, or in the working tree. Null if there is none. */
  'compare.file': op<{ text: string | null }>()('read', {
    file: text,
    revision: text.optional(),
    repository,
  }),
};

export interface RevisionChoices {
  repository: string;
  /** `revision` tells a branch from a tag of the same name. */
  branches: { name: string; revision: string }[];
  tags: { name: string; revision: string }[];
  /** The latest of the branch that is checked out, newest first. */
  commits: Pick<Revision, 'commit' | 'subject' | 'author' | 'date'>[];
}

export interface ComparisonView extends Comparison {
  from: Revision;
  /** Null for the working tree. */
  to: Revision | null;
  graph: View.GraphView;
}

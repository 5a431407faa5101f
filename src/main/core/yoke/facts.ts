import type { Hash } from '../evidence/fingerprint';
import type { Ratification } from './records';

/** What only the records and history tell of a project's yoke documents. */
export interface YokeFacts {
  /** Oldest first. */
  ratifications: readonly Ratification[];
  /** By a document's key: the commit that brought the ratification in its header, and its content then. */
  declared: ReadonlyMap<string, { commit: string; sha256: string }>;
  hash: Hash;
}

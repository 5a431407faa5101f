import type { SourceFile } from '../../core/formats/format';
import type { Finding } from '../../core/model/finding';
import type { Place } from './layout';

/** A workspace's files at one moment: as they are on disk, or as they were in a commit. */
export interface FileSource {
  /** Every file that is not ignored. */
  paths: readonly string[];
  /** Whether this is one of those files, and inside what the user opened. */
  mayRead(path: string): boolean;
  /** Those that are symbolic links. Only the disk has any: in a commit, a link is the text of its target. */
  links?(): string[];
  contentId(path: string): string;
  /** A file that cannot be read is left out, with a finding. */
  load(paths: readonly string[]): Promise<{ files: SourceFile[]; findings: Finding[] }>;
  /** The commit on which a repository's files rest. */
  commitOf(place: Place): string | undefined;
  /** The files that differ from that commit. */
  uncommitted(place: Place): Promise<string[]>;
}

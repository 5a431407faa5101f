export interface Person {
  name: string;
  email: string;
}

export interface Commit {
  oid: string;
  parents: string[];
  author: Person;
  /** ISO 8601. */
  date: string;
  message: string;
}

export interface HistoryEntry extends Commit {
  /** Blob ids: `before` has each parent's, `after` is absent for a deletion. A rename is a deletion and an addition. */
  changes: { path: string; before: string[]; after?: string }[];
  /** All that differs from each parent, which shows what a merge dropped. */
  diffs: { path: string; before?: string; after?: string }[][];
  /** A shallow clone ends here, so it seems to add every file. */
  truncated: boolean;
}

export interface TreeEntry {
  path: string;
  kind: 'file' | 'executable' | 'link' | 'submodule';
  /** A blob's id; for a submodule, the commit that it pins. */
  oid: string;
}

export interface NewCommit {
  paths: readonly string[];
  /** Of these, those that are gone from the disk go from the repository too. */
  removed?: readonly string[];
  message: string;
  /** The committer too. */
  author: Person;
}

export interface Branch {
  /** Without the remote's prefix. */
  name: string;
  current: boolean;
  /** It exists only on the remote; switching to it creates the local branch. */
  remoteOnly: boolean;
  /** Its upstream has newer commits and it can be fast-forwarded to them. */
  behind: boolean;
}

export interface Progress {
  phase: string;
  done?: number;
  total?: number;
}

export interface LongWork {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Held in memory for the call, and sent only to the URL's own origin. */
export interface Credentials {
  username?: string;
  token: string;
}

export interface Transfer extends LongWork {
  credentials?: Credentials;
}

/** Paths are relative to `root`, with forward slashes. Reading runs nothing that the repository configures and writes nothing. */
export interface Repository {
  /** The real path of the working tree's top. */
  readonly root: string;
  /** `commit` is absent before the first commit, `branch` on a detached HEAD. */
  head(): Promise<{ commit?: string; branch?: string }>;
  /** Tracked files, and untracked ones that are not ignored. A nested repository or submodule is listed apart. */
  listFiles(): Promise<{ files: string[]; nested: string[] }>;
  /** Files that differ from HEAD: edited, staged, deleted, or untracked and not ignored. Nested repositories aside. */
  changedFiles(): Promise<string[]>;
  /** The files and submodules of HEAD. */
  committedPaths(): Promise<Set<string>>;
  /** The commit that a branch, tag, full or short id, or `REV~N` names. The branch may be only on the remote. */
  resolve(revision: string): Promise<string>;
  /** Path → blob id of every file in a commit. A submodule is listed apart, with the commit that it pins. */
  tree(commit: string): Promise<{ files: Map<string, string>; submodules: Map<string, string> }>;
  /** The same, with what a checkout must make of each. */
  entries(commit: string): Promise<TreeEntry[]>;
  readBlobs(oids: readonly string[]): Promise<Map<string, Uint8Array>>;
  /** A shallow clone's oldest commit keeps its `parents`, though they cannot be read. */
  commit(oid: string): Promise<Commit>;
  /** The commit and all before it, each ahead of its parents. */
  history(commit: string): Promise<HistoryEntry[]>;
  /** The paths that differ between two commits. */
  changedBetween(from: string, to: string): Promise<string[]>;
  /** The user's name and e-mail from the repository's or the global git configuration. */
  identity(): Promise<Person | undefined>;
  /** Whether `core.autocrlf` has git store texts with line feeds. */
  hasAutocrlf(): Promise<boolean>;
  /** The default remote's address, without any credentials. */
  remoteUrl(): Promise<string | undefined>;
  branches(): Promise<Branch[]>;
  /** The highest version first. */
  tags(): Promise<string[]>;
  fetch(transfer?: Transfer): Promise<void>;
  /** Switches to a branch, fast-forwarding it if it is `behind`. Refuses, changing nothing, if an edit would be lost. */
  switchBranch(name: string, work?: LongWork): Promise<void>;
  /**
   * Commits these files as they are on disk, with no hooks and no signature, and leaves all else staged or unstaged
   * as it is. Ignored and unchanged files are left out; with nothing left, there is no commit.
   */
  commitFiles(commit: NewCommit): Promise<{ oid: string; paths: string[] } | undefined>;
}

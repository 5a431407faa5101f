import { FolderWatcher } from '../adapters/files/watch';
import { TraceIndex } from '../adapters/index/trace-index';
import type { Project } from '../adapters/workspace/project';
import { findRevision } from '../adapters/workspace/revision';
import { Workspace, type Scan } from '../adapters/workspace/workspace';
import type { Revision } from '../core/model/revision';

/** An open workspace, kept up to date with the disk. It shows the working tree, or else one revision. */
export class Session {
  readonly workspace: Workspace;
  readonly #onChange: () => void;
  readonly #watcher?: FolderWatcher;
  #scan: Promise<Scan>;
  #waitingScan?: Promise<Scan>;
  #indexed?: { assessment: Project['assessment']; index: TraceIndex };
  #revision?: Revision;
  #closed = false;

  constructor(path: string, { watch, onChange }: { watch: boolean; onChange: () => void }) {
    this.workspace = new Workspace(path);
    this.#onChange = onChange;
    // A scan that fails is kept, so the next question gets its error.
    if (watch) this.#watcher = new FolderWatcher(() => void this.refresh().catch(onChange));
    this.#scan = this.#scanAfter(undefined);
  }

  /** While there is one, the dispatcher lets nothing write to the project or execute. */
  get revision(): Revision | undefined {
    return this.#revision;
  }

  get isWatched(): boolean {
    return this.#watcher !== undefined;
  }

  /** What is shown. */
  async scan(): Promise<Scan> {
    return this.scanAt(this.#revision);
  }

  /** A revision, or without one the working tree, whatever is shown. */
  async scanAt(revision: Revision | undefined): Promise<Scan> {
    const today = await this.#scan;
    return revision ? this.workspace.scanAt(today, revision) : today;
  }

  async findRevision(name: string, repository?: string): Promise<Revision> {
    return findRevision(await (await this.#scan).snapshot(), this.workspace.past, name, repository);
  }

  /** What is shown stays if the revision cannot be read. */
  async travel(revision: Revision | undefined): Promise<void> {
    if (revision) await (await this.scanAt(revision)).snapshot();
    this.#revision = revision;
    this.#onChange();
  }

  async project(): Promise<Project> {
    return (await this.scan()).project();
  }

  /** Looks at the disk again. Whatever decides or records something does this first, and trusts no watcher. */
  refresh(): Promise<Scan> {
    this.#scan = this.#waitingScan ??= this.#scan
      .catch(() => undefined)
      .then((previous) => {
        this.#waitingScan = undefined;
        return this.#scanAfter(previous, this.#onChange);
      });
    return this.scan();
  }

  /** Answers from the project and its index. The index is valid only until `answer` returns. */
  async query<T>(answer: (index: TraceIndex, project: Project) => T): Promise<T> {
    const project = await this.project();
    const { assessment } = project;
    if (this.#indexed?.assessment !== assessment) {
      this.#dropIndex();
      this.#indexed = { assessment, index: new TraceIndex(assessment) };
    }
    return answer(this.#indexed.index, project);
  }

  close(): void {
    this.#closed = true;
    this.#watcher?.close();
    this.#dropIndex();
  }

  async #scanAfter(previous: Scan | undefined, onChange?: () => void): Promise<Scan> {
    const scan = await this.workspace.scan();
    if (this.#closed) return scan;
    this.#watcher?.watch(this.workspace.foldersToWatch(scan));
    if (scan.signature === previous?.signature) return previous;
    onChange?.();
    return scan;
  }

  #dropIndex(): void {
    this.#indexed?.index.close();
    this.#indexed = undefined;
  }
}

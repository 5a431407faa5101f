import { join, posix } from 'node:path';
import { groupBy } from '../../core/collections';
import type { SourceFile } from '../../core/formats/format';
import { memoise } from '../../core/memoise';
import { unreadable, type Finding } from '../../core/model/finding';
import { isInside } from '../files/paths';
import { textWithinLimits } from '../files/text-limits';
import type { HistoryEntry, Repository } from '../git';
import type { FileSource } from './file-source';
import type { Layout, Place } from './layout';

/** One version of one file. */
export interface Blob {
  repository: Repository;
  path: string;
  oid: string;
}

const idOf = ({ path, oid }: Blob) => `${oid}:${path}`;

/** Reads what is committed. Git's objects never change, so all of it is kept for as long as the workspace is open. */
export class Past {
  readonly #files = new Map<string, SourceFile>();
  readonly #refusals = new Map<string, Finding>();
  readonly #histories = new Map<string, { commit: string; entries: Promise<HistoryEntry[]> }>();

  /** Returns the look-up of the blobs that it has read. One that is too large to read has no text. */
  async read(blobs: readonly Blob[]): Promise<(blob: Blob) => SourceFile> {
    const unread = blobs.filter((blob) => !this.#files.has(idOf(blob)));
    for (const [repository, wanted] of groupBy(unread, (blob) => blob.repository)) {
      const contents = await repository.readBlobs(wanted.map(({ oid }) => oid));
      for (const blob of wanted)
        this.#files.set(idOf(blob), { path: blob.path, text: this.#textOf(blob, contents.get(blob.oid)) });
    }
    return (blob) => this.#files.get(idOf(blob)) ?? { path: blob.path, text: '' };
  }

  #textOf(blob: Blob, bytes: Uint8Array = new Uint8Array()): string {
    try {
      return textWithinLimits(blob.path, bytes);
    } catch (error) {
      this.#refusals.set(idOf(blob), unreadable(error, blob.path));
      return '';
    }
  }

  /** Newest first. */
  history(repository: Repository, commit: string): Promise<HistoryEntry[]> {
    const known = this.#histories.get(repository.root);
    if (known?.commit === commit) return known.entries;
    const entries = repository.history(commit);
    this.#histories.set(repository.root, { commit, entries });
    return entries;
  }

  /** The workspace with each of these repositories at the given commit, and each submodule at its pin. */
  async source(
    { root, places }: Layout,
    wanted: ReadonlyMap<Place, string | undefined>,
  ): Promise<FileSource> {
    const commits = new Map(wanted);
    const blobs = new Map<string, Blob>();
    for (const place of places) {
      const { repository } = place;
      const commit = commits.get(place);
      if (!repository || !commit) continue;
      const { files, submodules } = await repository.tree(commit);
      for (const [path, oid] of files)
        blobs.set(place.locate(path), { repository, path: place.locate(path), oid });
      for (const [path, pin] of submodules) {
        const submodule = places.find((other) => other.path === place.locate(path));
        if (submodule) commits.set(submodule, pin);
      }
    }

    const isOpened = memoise((inner: string) =>
      places.some(({ folder }) => isInside(folder, join(root, inner))),
    );
    const mayRead = (path: string) => blobs.has(path) && isOpened(posix.dirname(path));
    return {
      paths: [...blobs.keys()],
      mayRead,
      contentId: (path) => blobs.get(path)?.oid ?? '',
      commitOf: (place) => commits.get(place),
      uncommitted: () => Promise.resolve([]),
      load: async (paths) => {
        const asked = paths.filter(mayRead).flatMap((path) => blobs.get(path) ?? []);
        const fileOf = await this.read(asked);
        return {
          files: asked.filter((blob) => !this.#refusals.has(idOf(blob))).map(fileOf),
          findings: asked.flatMap((blob) => this.#refusals.get(idOf(blob)) ?? []),
        };
      },
    };
  }
}

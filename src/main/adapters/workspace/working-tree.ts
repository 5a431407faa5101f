import { realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { SourceFile } from '../../core/formats/format';
import { memoise } from '../../core/memoise';
import { unreadable, type Finding } from '../../core/model/finding';
import { DiskFile } from '../files/disk-file';
import { explainFileError, unlessAbsent } from '../files/errors';
import { isInside } from '../files/paths';
import { convertedIds } from './converted-ids';
import type { FileSource } from './file-source';
import type { Layout, Place } from './layout';

export interface WorkingTree extends FileSource {
  files: ReadonlyMap<string, DiskFile>;
  heads: ReadonlyMap<Place, { commit?: string; branch?: string } | undefined>;
}

/** The files as they are on disk. What `earlier` has read is kept for the files that have not changed. */
export async function readWorkingTree({ root, places }: Layout, earlier?: WorkingTree): Promise<WorkingTree> {
  const files = new Map<string, DiskFile>();
  const heads = new Map<Place, { commit?: string; branch?: string } | undefined>();
  const converted = new Map<string, string>();
  const folderAt = memoise((folder: string) => join(root, folder));
  const realFolder = memoise((folder: string) => unlessAbsent(() => realpathSync(folder)));
  const isOpened = memoise((folder: string) => places.some((place) => isInside(place.folder, folder)));

  for (const place of places) {
    heads.set(place, await place.repository?.head());
    for (const path of place.files) {
      const slash = path.lastIndexOf('/');
      const folder = folderAt(path.slice(0, Math.max(0, slash)));
      const absolutePath = (folder.endsWith(sep) ? folder : folder + sep) + path.slice(slash + 1);
      // Git still lists the files of a folder that has since been replaced by a link to somewhere else.
      if (realFolder(folder) !== folder) continue;
      const file = DiskFile.at(path, absolutePath, earlier?.files.get(path));
      if (file) files.set(path, file);
    }
    for (const [path, id] of await convertedIds(place, heads.get(place)?.commit, files))
      converted.set(path, id);
  }

  const readable = (path: string) => {
    const file = files.get(path);
    return file && isOpened(dirname(file.absolutePath)) ? file : undefined;
  };
  const leadsToAnotherFile = (link: DiskFile) => {
    const target = unlessAbsent(() => realpathSync(link.absolutePath));
    return target !== undefined && isOpened(dirname(target));
  };

  return {
    files,
    heads,
    paths: [...files.keys()],
    mayRead: (path) => readable(path) !== undefined,
    links: () =>
      [...files.values()].filter(({ isLink, path }) => isLink && readable(path)).map(({ path }) => path),
    contentId: (path) => converted.get(path) ?? files.get(path)?.contentId() ?? '',
    commitOf: (place) => heads.get(place)?.commit,
    uncommitted: memoise(async (place: Place) =>
      ((await place.repository?.changedFiles()) ?? []).map(place.locate),
    ),
    load(paths) {
      const loaded: SourceFile[] = [];
      const findings: Finding[] = [];
      for (const file of paths.flatMap((path) => readable(path) ?? [])) {
        try {
          // The target of a link within the workspace is read under its own name.
          if (!file.isLink || !leadsToAnotherFile(file)) loaded.push(file.source());
        } catch (error) {
          findings.push(unreadable(explainFileError(error), file.path));
        }
      }
      return Promise.resolve({ files: loaded, findings });
    },
  };
}

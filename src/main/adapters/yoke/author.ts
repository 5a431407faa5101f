import { unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import { pathOf, placeOf, type Folder } from '../../core/formats/yoke/paths';
import { sensorIn } from '../../core/formats/yoke/sensors';
import { documentOf, pushBacksOn, type Draft } from '../../core/yoke/draft';
import { upstreamOf } from '../../core/yoke/upstream';
import { editWorkspace } from '../workspace/coverage-file';
import type { Snapshot } from '../workspace/snapshot';

const inFolders = ({ sources }: Snapshot, ...folders: Folder[]) =>
  sources.flatMap((file) => {
    const place = placeOf(file.path);
    return place && folders.includes(place.folder) ? { ...place, file } : [];
  });

/** The keys of the tasks that have a PRD, a fix or a spec, newest first. */
export const tasksOf = (snapshot: Snapshot): string[] =>
  unique(inFolders(snapshot, 'prds', 'fixes', 'specs').map(({ root, slug }) => root + slug))
    .sort()
    .reverse();

/** The pre-flight of a task, and what its document would be written from. */
export function taskNamed(snapshot: Snapshot, key: string) {
  const [, root = '', slug = ''] = /^(.*\/)?(.*)$/.exec(key) ?? [];
  const path = pathOf(root, 'acceptance-criteria', slug);
  return {
    root,
    path,
    existing: snapshot.sources.find((file) => file.path === path)?.text,
    catalogue: inFolders(snapshot, 'sensors').flatMap((one) =>
      one.root === root && !sensorIn(one.file).fault ? one.slug : [],
    ),
    ...upstreamOf(root, slug, snapshot.sources),
  };
}

/** It is always a draft: only a person's decision ratifies it. */
export async function writeDraft(
  snapshot: Snapshot,
  key: string,
  draft: Draft,
  overwrite: boolean,
): Promise<string> {
  const { root, path, existing, catalogue, intent, spec, problems } = taskNamed(snapshot, key);
  if (!intent || !spec || problems.length > 0)
    throw new Failure('invalid-file', problems.join(' '), 'Add or approve that document in yoke first.');
  const pushBacks = pushBacksOn(draft, catalogue).map(({ message }) => message);
  if (pushBacks.length > 0)
    throw new Failure('invalid-input', pushBacks.join(' '), 'Answer that, and try again.');
  if (existing !== undefined && !overwrite)
    throw new Failure(
      'already-exists',
      `${path} exists already.`,
      'Say that it is to be overwritten, or leave it.',
      { file: path },
    );

  const upstream = { intent: intent.path.slice(root.length), spec: spec.path.slice(root.length) };
  await editWorkspace(snapshot.layout, [{ path, before: existing, after: documentOf(draft, upstream) }]);
  return path;
}

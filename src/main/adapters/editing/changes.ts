/** The uncommitted changes, and committing some of them. */
import { join } from 'node:path';
import { implementationTest } from '../../core/audit/file-roles';
import { CRITERION_TAG } from '../../core/audit/message';
import { groupBy, unique } from '../../core/collections';
import type { ChangedFile } from '../../core/editing/changed-file';
import { Failure } from '../../core/failure';
import { BASELINE_TAG } from '../../core/judging/approval';
import type { Check } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { mayBeArtifact, readFormats } from '../../core/read-formats';
import { oneLine } from '../../core/text/blocks';
import { relativePath } from '../files/paths';
import { statOf } from '../git/disk';
import type { Place } from '../workspace/layout';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

const criteriaOf = ({ check: { criteria } }: Check) =>
  oneLine(`${criteria.pass ?? ''}\0${criteria.fail ?? ''}`);

export async function changedFiles({ past }: Workspace, project: Project): Promise<ChangedFile[]> {
  const { layout, source, graph, testing } = project;
  const isImplementation = implementationTest(
    unique(graph.checks.flatMap((check) => project.testCodeOf(check)?.file ?? [])),
    testing.suites ?? [],
  );
  const [present, byId] = [new Set(source.paths), groupBy(graph.checks, ({ id }) => id)];

  async function changesIn(place: Place): Promise<ChangedFile[]> {
    const commit = source.commitOf(place);
    const paths = place.repository ? (commit ? await source.uncommitted(place) : place.files) : [];
    if (paths.length === 0) return [];
    const committed = await past.source(layout, new Map([[place, commit]]));
    const { files } = await committed.load(
      paths.filter((path) => mayBeArtifact(path) && committed.mayRead(path)),
    );
    const needs = new Map<string, ChangedFile['needs']>();
    for (const old of readFormats(files).graph.checks) {
      const namesakes = byId.get(old.id) ?? [];
      // It may have moved to another file.
      const now =
        namesakes.find(({ file }) => file === old.file) ?? namesakes.find(({ file }) => paths.includes(file));
      if (now && !old.method && old.status !== 'draft' && criteriaOf(old) !== criteriaOf(now))
        needs.set(now.file, { tag: CRITERION_TAG, why: `The criteria of ${old.id} have changed.` });
    }
    for (const check of graph.checks) {
      const baseline = project.baselineOf(check);
      if (baseline && committed.mayRead(baseline))
        needs.set(baseline, { tag: BASELINE_TAG, why: `The baseline of ${check.id} has changed.` });
    }
    return paths.map((file) => ({
      file,
      repository: place.path,
      fate: !present.has(file) ? 'deleted' : committed.contentId(file) ? 'changed' : 'added',
      implementation: project.isCode(file) && isImplementation(file),
      needs: needs.get(file),
    }));
  }
  return (await Promise.all(layout.places.map(changesIn))).flat();
}

/** One commit in each repository that has some of the files. No hook runs here, so what ours would refuse is refused. */
export async function commitChanges(
  workspace: Workspace,
  project: Project,
  { files, message }: { files: string[]; message: string },
) {
  const wanted = new Set(files);
  const chosen = (await changedFiles(workspace, project)).filter(({ file }) => wanted.has(file));
  if (chosen.length < wanted.size)
    throw new Failure(
      'conflict',
      'Some of those files have no change to commit.',
      'Look at the changes again.',
    );
  const untagged = chosen.find(({ needs }) => needs && !message.includes(needs.tag))?.needs;
  if (untagged)
    throw new Failure(
      'invalid-input',
      `${untagged.why} The message lacks ${untagged.tag}.`,
      'Add the tag, or leave that file out.',
    );
  const code = chosen.filter(({ implementation }) => implementation).map(({ file }) => file);
  if (code.length > 0 && chosen.some(({ needs }) => needs?.tag === CRITERION_TAG))
    throw new Failure(
      'invalid-input',
      `A change of criteria cannot share a commit with ${listed(code)}.`,
      'Commit them apart.',
    );

  const odd = chosen.find(({ file }) => statOf(join(workspace.root, file))?.isFile() === false);
  if (odd)
    throw new Failure(
      'unsupported',
      `${odd.file} is a link or a folder.`,
      'Leave it out, and commit it with git.',
    );

  const commits: string[] = [];
  for (const { path, repository } of project.layout.places) {
    const paths = chosen
      .filter((one) => one.repository === path)
      .map(({ file }) => join(workspace.root, file));
    if (!repository || paths.length === 0) continue;
    const author = await repository.identity();
    if (!author)
      throw new Failure(
        'invalid-input',
        'Git does not know your name and e-mail.',
        'Set user.name and user.email with "git config".',
      );
    const inRepository = paths.map((one) => relativePath(repository.root, one));
    const made = await repository.commitFiles({
      paths: inRepository,
      removed: inRepository,
      message: `${message.trim()}\n`,
      author,
    });
    if (made) commits.push(made.oid);
  }
  return { commits };
}

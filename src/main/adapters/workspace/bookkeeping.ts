import { join } from 'node:path';
import { version } from '../../../../package.json';
import { bornGreen } from '../../core/bookkeeping/born-green';
import { markNote, released } from '../../core/bookkeeping/release-mark';
import { passesAgain, runnerFields, type RunnerFacts } from '../../core/bookkeeping/runner-fields';
import { groupBy } from '../../core/collections';
import { observationsIn } from '../../core/evidence/observation';
import { objectionsTo, voidedAmong, type RunRecord } from '../../core/evidence/run';
import { Failure } from '../../core/failure';
import type { Finding } from '../../core/model/finding';
import { isCheck } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { usesRenar } from '../../core/rules/subject';
import { setField } from '../../core/text/edit-yaml';
import type { Edit } from '../files/edit';
import { explainFileError } from '../files/errors';
import { relativePath } from '../files/paths';
import { readMarks } from '../impact/marks';
import { recordPath, RECORDS } from '../records/folder';
import { editWorkspace, undoEdits, writeCoverage } from './coverage-file';
import type { Layout, Place } from './layout';
import type { Project } from './project';
import { runnerHistory } from './runner-history';
import type { Workspace } from './workspace';

const RUNNER = { name: 'tracebench[bot]', email: 'bot@tracebench.invalid' };

const refOf = ({ id }: RunRecord) => recordPath('runs', `${id}.json`);

interface Bookkeeping {
  files: string[];
  commits: string[];
  refusal?: string;
  findings: Finding[];
}

/** Writes the runner's fields and COVERAGE.md, and commits them with the run records. What it cannot commit, it takes back. */
export async function commitBookkeeping(workspace: Workspace, run: RunRecord): Promise<Bookkeeping> {
  const done: Bookkeeping = { files: [], commits: [], findings: [] };
  const objections = objectionsTo(run);
  if (objections.length > 0)
    return { ...done, refusal: `The run is not gate evidence. ${objections.join(' ')}` };

  const look = async () => (await workspace.scan()).project();
  const project = await look();
  const { layout } = project;
  const written: Edit[] = [];
  try {
    const { edits, notes } = await fieldEdits(workspace, project, run);
    await editWorkspace(layout, edits);
    written.push(...edits);
    done.findings.push(...bornGreen(project.conformance().subject, run));
    written.push(...(await refreshedCoverage(await look(), done.findings)));

    const paths = [...written.map(({ path }) => path), refOf(run), ...ownRecords(workspace, project)];
    for (const place of layout.places) {
      const commit = await commitIn(place, layout, paths, run);
      if (!commit) continue;
      done.commits.push(commit.oid);
      done.files.push(...commit.paths.map(place.locate));
    }
    done.findings.push(...notes);
    return done;
  } catch (error) {
    const committed = new Set(done.files);
    await undoEdits(
      layout,
      written.filter(({ path }) => !committed.has(path)),
    );
    const failure = explainFileError(error);
    if (!(failure instanceof Failure)) throw error;
    return { ...done, refusal: `${failure.message} ${failure.data.next}` };
  }
}

async function fieldEdits(workspace: Workspace, project: Project, run: RunRecord) {
  const { graph, layout, source } = project;
  const isOnTodaysFiles =
    run.codeFingerprint === project.codeFingerprint() &&
    run.results.every(({ key, fingerprint }) => {
      const node = graph.node(key);
      return node && isCheck(node) && project.ownFingerprint(node) === fingerprint;
    });
  if (!isOnTodaysFiles)
    throw new Failure('conflict', 'The project has changed since the run began.', 'Run it again.');

  const isVoided = voidedAmong(project.runs);
  const facts: RunnerFacts = {
    isVoided,
    subject: project.conformance().subject,
    run,
    runnerId: `tracebench@${version}`,
    refOf,
    observationsOf: observationsIn(project.runs, graph, project.ownFingerprint),
    ...(await runnerHistory(project, workspace.past, isVoided)),
  };
  const marks = [...(await readMarks(project, workspace.past, run))].filter(([test]) =>
    passesAgain(test, facts),
  );
  const toRelease = new Set(marks.flatMap(([test, { keptBecause }]) => (keptBecause ? [] : test)));
  const checks = new Map(
    graph.checks.filter(({ live, method }) => live && !method).map((check) => [check.file, check]),
  );
  const edits = (await source.load([...checks.keys()])).files.flatMap(({ path, text }) => {
    const check = checks.get(path);
    if (!check) return [];
    const isReleased = toRelease.has(check);
    const after = runnerFields(check, facts, { isReleased }).reduce(
      (edited, [field, value]) => setField(edited, field, value, path),
      isReleased ? released(text, facts.subject, check) : text,
    );
    return after === text ? [] : { path, before: text, after };
  });

  // A person's edit must not enter history under the runner's name.
  const uncommitted = new Set(
    (await Promise.all(layout.places.map((place) => source.uncommitted(place)))).flat(),
  );
  const edited = edits.map(({ path }) => path).filter((path) => uncommitted.has(path));
  if (edited.length > 0)
    throw new Failure(
      'conflict',
      `The runner would commit your own changes to ${listed(edited)}.`,
      'Commit them first, and run it again.',
    );
  return { edits, notes: marks.map(([test, { keptBecause }]) => markNote(test, keptBecause)) };
}

/** A COVERAGE.md that is not ours stays, and is no reason to lose the results. */
async function refreshedCoverage(project: Project, findings: Finding[]): Promise<Edit[]> {
  if (!usesRenar(project)) return [];
  try {
    return [await writeCoverage(project)];
  } catch (error) {
    if (!(error instanceof Failure) || error.data.code !== 'already-exists') throw error;
    const { message, next: fix, file = '' } = error.data;
    findings.push({
      rule: 'coverage-outdated',
      severity: 'warning',
      message,
      fix,
      artifact: '',
      file,
      line: 1,
    });
    return [];
  }
}

/** Earlier runs too: they are what shows a test to be flaky, or to have been red. */
const ownRecords = ({ records }: Workspace, { runs }: Project): string[] => [
  `${RECORDS}/.gitignore`,
  ...(['approvals', 'voids', 'replays', 'mutations', 'gate-clears', 'sensor-choices'] as const)
    .flatMap((shelf) => records.list(shelf))
    .map(({ path }) => path),
  ...runs.filter(({ basis, ingested }) => basis === 'observed' || ingested).map(refOf),
];

/** Git itself leaves out the paths that belong to another repository. */
async function commitIn({ repository }: Place, { root }: Layout, paths: string[], run: RunRecord) {
  const counts = Array.from(
    groupBy(run.results, ({ result }) => result),
    ([result, { length }]) => `${length} ${result}`,
  );
  return repository?.commitFiles({
    paths: paths.map((path) => relativePath(repository.root, join(root, path))),
    message: `[coverage] Record the results of a run\n\nRun ${run.id}: ${counts.join(', ') || 'no results'}.\n`,
    author: RUNNER,
  });
}

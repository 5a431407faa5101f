import { version } from '../../../../package.json';
import { unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import type { Act, Step } from '../../core/gates/promotion/step';
import { textAt } from '../../core/text/fields';
import type { Edit } from '../files/edit';
import { explainFileError } from '../files/errors';
import { newRecordId, recordPath } from '../records/folder';
import { promotionFormat, type PromotionRecord, type StoredPromotion } from '../records/promotions';
import { editWorkspace, undoEdits } from '../workspace/coverage-file';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { wordingHash } from './set-history';

/**
 * Writes a step and its entry in the gate log, then lets `follow` write what depends on them. If any of that fails,
 * every file is put back.
 */
export async function takeStep(
  { records }: Workspace,
  project: Project,
  step: Step,
  by: string,
  follow: () => Promise<unknown>,
): Promise<StoredPromotion> {
  const now = new Date();
  const act: Act = {
    by,
    at: now.toISOString(),
    runner: `tracebench@${version}`,
    ...evidenceFor(step, project),
  };
  // The texts are those that the gates judged, so an edit made since is refused.
  const { files } = await project.source.load(step.changes.map(({ file }) => file));
  const edits = step.changes.map((change): Edit => {
    const before = files.find(({ path }) => path === change.file)?.text;
    return { path: change.file, before, after: change.rewrite(before, act) };
  });

  const name = `${newRecordId(now)}.json`;
  const file = recordPath('promotions', name);
  const record = recordOf(step, act);
  // The entry comes first. If the process is killed after it, the step can be taken again; the other way round, it would be lost.
  edits.unshift({ path: file, before: undefined, after: promotionFormat.write(record) });
  await records.prepare('promotions', name);
  await editWorkspace(project.layout, edits);
  try {
    await follow();
  } catch (error) {
    await undoEdits(project.layout, edits).catch((cause: unknown) => {
      throw halfDone(step, cause);
    });
    throw error;
  }
  return { ...record, file };
}

function halfDone({ promotion }: Step, cause: unknown): unknown {
  const failure = explainFileError(cause);
  if (!(failure instanceof Failure)) return cause;
  return new Failure(
    failure.data.code,
    `${promotion.id} is now ${promotion.to}, but COVERAGE.md could not be written, nor the step taken back. ${failure.message}`,
    'Put that right, then run "tracebench report coverage".',
  );
}

function evidenceFor({ tests }: Step, { assessment, runs, layout, source }: Project) {
  const runIds = new Set(tests.map((test) => assessment.evidenceOf(test).runId));
  const relied = runs.filter(({ id }) => runIds.has(id));
  const declared = tests
    .filter((test) => assessment.evidenceOf(test).basis === 'declared')
    .map(({ fields, file }) => textAt(fields, 'last-run.run-ref') ?? file);
  const commits =
    relied.at(-1)?.repositories.map(({ commit }) => commit) ??
    layout.places.map((place) => source.commitOf(place));
  return {
    productVersion: commits.filter(Boolean).join('+'),
    evidenceRefs: unique([...relied.map(({ id }) => recordPath('runs', `${id}.json`)), ...declared]),
  };
}

function recordOf(step: Step, { by, at, evidenceRefs }: Act): PromotionRecord {
  const { id, key, kind, from, to, gates } = step.promotion;
  const preconditions = step.gates.flatMap((gate) => gate.preconditions);
  return {
    timestamp: at,
    'artifact-id': id,
    'artifact-key': key,
    'artifact-type': kind,
    'set-version': step.setVersion ?? null,
    'from-status': from,
    'to-status': to,
    'gate-id': gates,
    actor: by,
    'evidence-refs': evidenceRefs,
    waived: preconditions.flatMap(({ waived }) => waived.map(({ message }) => message)),
    wordings: step.wordings?.(wordingHash),
  };
}

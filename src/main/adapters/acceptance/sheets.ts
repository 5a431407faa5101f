import type { DefectClass } from '../../core/acceptance/defects';
import type { TrialSheetRecord } from '../../core/evidence/trial-sheet';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { isCheck } from '../../core/model/node';
import { trialSheets } from '../records/acceptance';
import { newRecordId } from '../records/folder';
import { storeVoid } from '../records/voids';
import { repositoryStates } from '../workspace/cleanliness';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { recordDefect } from './defects';
import { storedPicture } from './pictures';
import { currentRound } from './rounds';

interface Entry extends Pick<TrialSheetRecord, 'id' | 'result' | 'witness' | 'by' | 'screenshots'> {
  observed: string;
  /** By default, the round's. */
  build?: string;
  defectClass?: DefectClass;
}

export async function recordSheet(workspace: Workspace, project: Project, entry: Entry) {
  const { id, observed, build, defectClass, ...seen } = entry;
  const test = findNode(project.graph, id);
  const refuse = (message: string, next: string) => new Failure('invalid-input', message, next);
  if (!isCheck(test) || test.role !== 'acceptance-test' || !test.live)
    throw refuse(
      `${test.id} is not an acceptance test in force.`,
      'Name one of the programme. A manual check is signed off instead.',
    );
  const round = currentRound(project);
  if (build !== undefined && build !== round.build)
    throw refuse(
      `"${round.name}" is a round on build ${round.build}, not ${build}.`,
      'Start a new round for another build.',
    );
  if (defectClass && seen.result === 'pass')
    throw refuse('A trial that passed has no defect to class.', 'Leave the class out.');
  if (seen.screenshots.some((name) => !storedPicture(workspace.records, name)))
    throw refuse('A screenshot is not in the project.', 'Attach it again.');

  const at = new Date();
  const { preconditions, steps = '', pass = '' } = test.check.criteria;
  const record: TrialSheetRecord = {
    ...seen,
    ...{ sheet: newRecordId(at), round: round.id, key: test.key, id: test.id, build: round.build },
    steps: [preconditions, steps].filter(Boolean).join('\n\n'),
    expected: pass,
    note: observed,
    at: at.toISOString(),
    repositories: await repositoryStates(project, workspace.past),
    fingerprint: project.ownFingerprint(test),
    codeFingerprint: project.codeFingerprint(),
  };
  const file = await trialSheets.store(workspace.records, record);
  if (defectClass)
    await recordDefect(workspace, project, {
      id: test.key,
      class: defectClass,
      summary: observed,
      by: seen.by,
    });
  return { ...record, file };
}

export async function voidSheet(
  { records }: Workspace,
  project: Project,
  { sheet, clearsFailure, ...word }: { sheet: string; clearsFailure: boolean; reason: string; by: string },
) {
  const [found, other] = project.acceptance.sheets.filter((one) => one.sheet.endsWith(sheet) && !one.voided);
  if (!found || other)
    throw new Failure(
      other ? 'ambiguous' : 'not-found',
      other ? `${sheet} fits several trial sheets.` : `There is no trial sheet ${sheet} that stands.`,
      '"tracebench trials show" lists their ids.',
    );
  if (found.result === 'fail' && !clearsFailure)
    throw new Failure(
      'invalid-input',
      `That would clear a failure of ${found.id} that ${found.witness} witnessed, and cannot be undone, so nothing was voided.`,
      'If the sheet was entered in error, add --yes.',
    );
  return {
    id: found.id,
    file: await storeVoid(records, { run: found.sheet, ...word, at: new Date().toISOString() }),
  };
}

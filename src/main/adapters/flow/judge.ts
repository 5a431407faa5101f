import { basename } from 'node:path';
import { unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import { screenshotsIn } from '../../core/flow/completeness';
import type { Opinion } from '../../core/flow/facts';
import { packOf, readAnswers } from '../../core/flow/pack';
import { opinionFingerprint, verdictOn, type Case } from '../../core/flow/verdict';
import { SETTINGS_FILE } from '../../core/settings';
import { homeFolder } from '../home/home';
import { callJudge, type JudgeInput } from '../judging/ask-judge';
import { readPlainFile } from '../judging/plain-file';
import { opinions } from '../records/dated';
import { newRecordId } from '../records/folder';
import { prepareLog } from '../records/runs';
import { maskedRecord } from '../runner/credentials';
import { withShell } from '../runner/process';
import type { Watched } from '../runs/run-suite';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { caseNamed, casesNamed, outputOf } from './edit';
import { screenshotAt } from './read-facts';

/** Criteria, bundle and holdout output, and the screenshots that the bundle names. Nothing else. */
export function judgesPack(project: Project, id?: string): JudgeInput[] {
  const cases = casesNamed(project, id);
  const { root, files } = cases[0].issue;
  const texts = packOf(cases, (one) => outputOf(project, one), files.holdout?.text);
  const shots = unique(
    cases.flatMap(({ criterion }) =>
      screenshotsIn(criterion.entry?.fields.visual?.text).map(({ path }) => path),
    ),
  );
  return [
    ...texts.map(({ name, text }) => ({ name, content: text })),
    ...shots.flatMap((path) => {
      const file = screenshotAt(project.layout.root, root + path);
      const content = file && readPlainFile(file.absolutePath);
      return content ? { name: basename(path), content } : [];
    }),
  ];
}

export function judgeOf({ layout: { settings } }: Project) {
  const { judge } = settings;
  if (judge?.command) return { ...judge, command: judge.command };
  throw new Failure('not-found', 'No judge command is set.', `Give it under "judge" in ${SETTINGS_FILE}.`);
}

export async function askForVerdicts(
  workspace: Workspace,
  project: Project,
  id: string | undefined,
  { signal, onOutput }: Watched,
) {
  const cases = casesNamed(project, id);
  const logFile = await prepareLog(workspace.records, `judge-${newRecordId(new Date())}`);
  const { value } = await withShell({ logFile, home: homeFolder(), onOutput }, (shell) =>
    callJudge(cases[0].issue.name, judgesPack(project, id), workspace.root, judgeOf(project), {
      shell,
      signal,
    }),
  );
  for (const { one, ...opinion } of readAnswers(value, cases))
    await storeOpinion(workspace, project, one, opinion);
}

export async function review(
  workspace: Workspace,
  project: Project,
  id: string,
  opinion: Pick<Opinion, 'verdict' | 'rationale' | 'by'>,
) {
  const one = caseNamed(project, id);
  const { reviewable, reasons } = verdictOn(project.conformance().subject, one);
  if (opinion.verdict === 'PASS' && !reviewable)
    throw new Failure(
      'invalid-input',
      `No review can pass ${one.node.id} yet. ${reasons.join(' ')}`,
      'Supply that first.',
      one.node,
    );
  return storeOpinion(workspace, project, one, opinion);
}

function storeOpinion(
  { records }: Workspace,
  project: Project,
  one: Case,
  opinion: Pick<Opinion, 'verdict' | 'rationale' | 'by'>,
) {
  const fingerprint = opinionFingerprint(project.conformance().subject, one);
  return opinions.store(records, {
    key: one.node.key,
    ...maskedRecord(opinion),
    at: new Date().toISOString(),
    fingerprint,
  });
}

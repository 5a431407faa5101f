/** Writes an issue's plan and its evidence bundle. The goal is flow's, and is never written. */
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../../core/failure';
import { isNotApplicable, type Screenshot } from '../../core/flow/completeness';
import { casesOf, type Case } from '../../core/flow/verdict';
import { plannedValues, withScreenshot, withValues, type Values } from '../../core/flow/write-bundle';
import { FIELD_NAMES, FIELDS } from '../../core/formats/flow/bundle';
import type { FlowCriterion } from '../../core/formats/flow/issues';
import { pathOf, screenshotFolder } from '../../core/formats/flow/paths';
import { withPlanned, type Planned } from '../../core/formats/flow/plan';
import { isAtOrUnder } from '../../core/gates/method-gate';
import { findNode } from '../../core/model/find-node';
import { listed } from '../../core/phrases';
import { unique } from '../../core/collections';
import { oneLine } from '../../core/text/blocks';
import { unlessAbsent } from '../files/errors';
import { isInside } from '../files/paths';
import { writeAtomically } from '../files/write';
import { editWorkspace } from '../workspace/coverage-file';
import type { Project } from '../workspace/project';

/** The criteria of one issue that an id names. Without an id, the project must have just one issue. */
export function casesNamed(project: Project, id?: string): [Case, ...Case[]] {
  const node = id === undefined ? undefined : findNode(project.graph, id);
  const [first, ...rest] = casesOf(project.conformance().subject).filter((one) =>
    isAtOrUnder(project.graph, one.node, node),
  );
  if (!first)
    throw new Failure(
      'not-found',
      `${id ?? 'This project'} has no criterion of flow's.`,
      'Add a goal under .flow/goals/.',
    );
  const issues = unique([first, ...rest].map(({ issue }) => issue.key));
  if (issues.length > 1)
    throw new Failure('ambiguous', `There are the issues ${listed(issues, 8)}.`, 'Give one of those.');
  return [first, ...rest];
}

export function caseNamed(project: Project, id: string): Case {
  const [only, ...others] = casesNamed(project, id);
  if (others.length > 0)
    throw new Failure('invalid-input', `${id} has several criteria.`, `Give one, such as ${only.node.key}.`);
  return only;
}

/** The output of its command on today's code, if that is on this machine. */
export function outputOf({ assessment }: Project, { check }: Case): string | undefined {
  const { stale, result, message = '', basis } = check ? assessment.evidenceOf(check) : {};
  return basis === 'observed' && !stale && result !== 'not-run' ? message : undefined;
}

export async function planCriterion(
  project: Project,
  id: string,
  given: Omit<Planned, 'text'>,
): Promise<string> {
  const { issue, criterion } = caseNamed(project, id);
  const { text, type, command, expected, notPromised, fixed } = criterion;
  const known = { type, command: command?.text, expected, notPromised: notPromised.join('; ') };
  const overruled = fixed.filter((name) => given[name] !== undefined && given[name] !== known[name]);
  if (overruled.length > 0)
    throw new Failure(
      'conflict',
      `The goal sets the ${listed(overruled)} of ${criterion.id}.`,
      'Change it there.',
      criterion,
    );
  if (isNotApplicable(given.notPromised)) throw notApplicable('notPromised');

  const planned = {
    text,
    type: given.type ?? type,
    command: given.command ?? known.command,
    expected: given.expected ?? expected,
    notPromised: given.notPromised ?? known.notPromised,
  };
  const [path, before] = [pathOf(issue.root, issue.name, 'plan'), issue.files.plan?.text];
  await editWorkspace(project.layout, [
    { path, before, after: withPlanned(before ?? `# Plan for ${issue.name}\n`, planned) },
  ]);
  return path;
}

const notApplicable = (field: keyof typeof FIELDS) =>
  new Failure(
    'invalid-input',
    `"N/A" is refused under "${FIELDS[field].heading}".`,
    'Say what applies, or write "none".',
  );

/** Brings the bundle up to date with the plan and the latest results, and sets the answers for the criteria named. */
export async function writeBundle(
  project: Project,
  id: string | undefined,
  answers: Values = {},
): Promise<string> {
  const refused = FIELD_NAMES.find((field) => isNotApplicable(answers[field]));
  if (refused) throw notApplicable(refused);
  const hasAnswers = Object.values<string | undefined>(answers).some((text) => text !== undefined);
  const { issue, criterion: answered } = hasAnswers
    ? caseNamed(project, id ?? casesNamed(project)[0].issue.key)
    : casesNamed(project, id)[0];
  const outputs = new Map(
    casesNamed(project, issue.key).map((one) => [one.criterion, outputOf(project, one)]),
  );
  const valuesOf = (criterion: FlowCriterion) => ({
    ...plannedValues(issue, criterion, outputs.get(criterion)),
    ...(criterion === answered && answers),
  });

  const branch = (await project.layout.places[0]?.repository?.head())?.branch;
  const path = pathOf(issue.root, issue.name, 'evidence');
  const after = withValues(issue, valuesOf, { at: new Date().toISOString(), branch });
  await editWorkspace(project.layout, [{ path, before: issue.files.evidence?.text, after }]);
  return path;
}

const SIGNATURES = { png: '89504e47', jpg: 'ffd8ff' };

export async function attachScreenshot(
  project: Project,
  id: string,
  image: Buffer,
  analysis: Required<Omit<Screenshot, 'path'>>,
) {
  const { issue, criterion } = caseNamed(project, id);
  const start = image.subarray(0, 4).toString('hex');
  const [extension] = Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature)) ?? [];
  if (!extension)
    throw new Failure(
      'invalid-file',
      'The screenshot is neither a PNG nor a JPEG image.',
      'Save it as one of those.',
    );

  const { viewport, result, observed } = analysis;
  const name = `${criterion.number}-${viewport.replace(/[^\w-]+/g, '-').slice(0, 40)}.${extension}`;
  const path = `${screenshotFolder(issue.name)}/${name}`;
  await writeInside(project.layout.root, issue.root + path, image);
  const shot = { path, viewport: oneLine(viewport), result, observed: oneLine(observed) };
  return writeBundle(project, id, { visual: withScreenshot(criterion.entry?.fields.visual?.text, shot) });
}

async function writeInside(root: string, path: string, bytes: Buffer): Promise<void> {
  const target = join(root, path);
  if (!isInside(root, realAncestorOf(target)))
    throw new Failure(
      'outside-workspace',
      `${path} is outside the project.`,
      'Replace the link that leads there with a folder.',
    );
  await writeAtomically(target, bytes);
}

const realAncestorOf = (path: string): string =>
  unlessAbsent(() => realpathSync(path)) ?? realAncestorOf(dirname(path));

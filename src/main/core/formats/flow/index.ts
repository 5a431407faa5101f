import { faultsOf } from '../../flow/completeness';
import { readExpected } from '../../flow/expected';
import { listed } from '../../phrases';
import { plainText } from '../../text/markdown';
import { folderOf, Gathering, type Problems } from '../criteria';
import type { Format } from '../format';
import { entriesIn } from './bundle';
import { allNotPromised, issuesIn, spelt, unplanned, type Issue } from './issues';
import { isEvidence, placeOf } from './paths';

export const FLOW_PROBLEMS = {
  'flow-no-command': {
    severity: 'error',
    requires: 'Each criterion has a command that verifies it.',
    fix: 'Add its verification_command to the goal, or plan it with "tracebench plan".',
  },
  'flow-unplanned': {
    severity: 'warning',
    requires:
      'Each criterion has its type, its expected evidence and what it does not promise. Until then the plan gate blocks.',
    fix: 'Plan it under Criteria in the window, or with "tracebench plan".',
  },
  'flow-bundle-incomplete': {
    severity: 'error',
    requires:
      'Each entry of an evidence bundle answers its mandatory sections. "none" is an answer, and "N/A" is not.',
    fix: 'Answer it under Criteria in the window, or with "tracebench bundle".',
  },
  'flow-orphan-evidence': {
    severity: 'warning',
    requires: 'Each entry of an evidence bundle is about a criterion of the goal.',
    fix: 'Add the criterion to the goal, or remove the entry.',
  },
} satisfies Problems;

type Found = Gathering<keyof typeof FLOW_PROBLEMS>;

/** See docs/flow.md. */
export const flow: Format = {
  accepts: (path) => placeOf(path) !== undefined,
  generates: isEvidence,
  read(files) {
    const found = new Gathering('flow', FLOW_PROBLEMS, spelt);
    for (const issue of issuesIn(files)) {
      const { damage, file, name } = issue;
      if (Object.values(issue.files).filter((one) => !found.own(one)).length > 0) continue;
      if (damage) found.unreadable({ file, line: damage.line, id: name }, damage.message);
      else readIssue(issue, found);
    }
    return found.reading();
  },
};

function readIssue(issue: Issue, found: Found): void {
  const { key, name, title, status, root, files } = issue;
  const body = issue.nonGoals.map((text) => `- Not a goal: ${text}`).join('\n');
  const live = status !== 'cancelled';
  const goal = found.node('group', 'goal', {
    key,
    id: name,
    title,
    file: issue.file,
    line: 1,
    status,
    live,
    body,
  });
  const bundle = files.evidence;

  for (const criterion of issue.criteria) {
    const { id, text, file, line, type, command, expected, entry } = criterion;
    const outOfScope = allNotPromised(issue, criterion)
      .map((one) => `- ${one}`)
      .join('\n');
    const given = { id, title: plainText(text), body: text, file, line, status: criterion.status };
    const node = found.within(goal, 'criterion', 'criterion', given);
    if (command) {
      const { expects } = readExpected(expected ?? '');
      found.checkOf(node, 'command', command.text, {
        command: { ...command, folder: folderOf(root), ...(expects.length > 0 && { expects }) },
        criteria: { pass: expected ?? 'The command exits with 0.', outOfScope: outOfScope || undefined },
      });
    }
    if (!live) continue;
    const lacks = unplanned(issue, criterion);
    if (lacks.length > 0)
      found.report(
        command ? 'flow-unplanned' : 'flow-no-command',
        node,
        `The plan of ${id} lacks its ${listed(lacks)}.`,
      );
    for (const fault of entry ? faultsOf(entry, type) : [])
      found.report(
        'flow-bundle-incomplete',
        { id, file: bundle?.path ?? file, line: fault.line },
        `For ${id}, ${fault.message}`,
      );
  }
  if (!bundle) return;
  for (const { number, line } of entriesIn(bundle))
    if (!issue.criteria.some((criterion) => criterion.number === number))
      found.report(
        'flow-orphan-evidence',
        { id: name, file: bundle.path, line },
        `${name} has no criterion ${number}.`,
      );
}

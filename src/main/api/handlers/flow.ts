import { attachScreenshot, casesNamed, outputOf, planCriterion, writeBundle } from '../../adapters/flow/edit';
import { askForVerdicts, judgeOf, judgesPack, review } from '../../adapters/flow/judge';
import { readProject, type Project } from '../../adapters/workspace/project';
import { screenshotsIn } from '../../core/flow/completeness';
import { readExpected } from '../../core/flow/expected';
import { CRITERION_TYPES, suggestType } from '../../core/flow/types';
import { casesOf, verdictOn, type Case } from '../../core/flow/verdict';
import { FIELDS } from '../../core/formats/flow/bundle';
import { unplanned } from '../../core/formats/flow/issues';
import type { AnswerField, FlowCriterionView } from '../views';
import { changing } from './changing';
import type { Handlers } from './handler';
import { showingOutput } from './showing-output';

export const flowHandlers = {
  async 'flow.get'(_, { session }) {
    const project = await session().project();
    return {
      types: [...CRITERION_TYPES].sort(),
      hasJudge: project.layout.settings.judge?.command !== undefined,
      criteria: casesOf(project.conformance().subject).map((one) => criterionView(project, one)),
    };
  },

  'flow.plan': ({ id, ...given }, { session }) =>
    changing(session(), async (project) => ({ file: await planCriterion(project, id, given) })),

  'bundle.write': ({ id, answers }, { session }) =>
    changing(session(), async (project) => ({ file: await writeBundle(project, id, answers) })),

  'bundle.attach': ({ id, image, ...analysis }, { session }) =>
    changing(session(), async (project) => ({
      file: await attachScreenshot(project, id, Buffer.from(image, 'base64'), analysis),
    })),

  async 'bundle.pack'({ id }, { session }) {
    const files = judgesPack(await session().project(), id);
    return {
      files: files.map(({ name, content }) => ({ name, content: Buffer.from(content).toString('base64') })),
    };
  },

  async 'bundle.judge'({ id }, context) {
    const session = context.session();
    const { workspace } = session;
    const before = await readProject(await context.consented(), workspace.records, workspace.past);
    await showingOutput(context, judgeOf(before).command, (watched) =>
      askForVerdicts(workspace, before, id, watched),
    );
    const project = await (await session.refresh()).project();
    return { criteria: casesNamed(project, id).map((one) => verdictOn(project.conformance().subject, one)) };
  },

  'bundle.review': ({ id, ...opinion }, { session }) =>
    changing(session(), async (project, workspace) => ({
      file: await review(workspace, project, id, opinion),
    })),
} satisfies Partial<Handlers>;

function criterionView(project: Project, one: Case): FlowCriterionView {
  const { issue, criterion } = one;
  const { text, type, command, expected, notPromised, fixed, entry } = criterion;
  const isHeaded = issue.criteria.some((each) => each.entry?.layout === 'headings');
  const further: AnswerField[] = isHeaded
    ? [...(type === 'ui' ? [] : ['visual' as const]), 'inputs', 'risks']
    : [];
  const asked: AnswerField[] = ['notTested', 'limitations', 'negative', ...further];
  return {
    ...verdictOn(project.conformance().subject, one),
    ...readExpected(expected ?? ''),
    issue: issue.key,
    text,
    plan: {
      type,
      command: command?.text,
      expected,
      notPromised: notPromised.filter((one) => !issue.nonGoals.includes(one)).join('; '),
    },
    fixed,
    unplanned: unplanned(issue, criterion),
    suggested: suggestType(text),
    nonGoals: issue.nonGoals,
    answers: asked.map((field) => ({
      field,
      heading: FIELDS[field].heading,
      text: entry?.fields[field]?.text ?? '',
    })),
    screenshots: screenshotsIn(entry?.fields.visual?.text),
    output: outputOf(project, one),
  };
}

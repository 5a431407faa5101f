import { taskNamed, tasksOf, writeDraft } from '../../adapters/yoke/author';
import { chooseSensors, decide, documentNamed, readinessOf } from '../../adapters/yoke/decide';
import { CRITERIA_DOCUMENT, LEGACY_CONTRACT } from '../../core/formats/yoke';
import { documentIn, openQuestionsIn } from '../../core/formats/yoke/document';
import { pushBacksOn } from '../../core/yoke/draft';
import { propose } from '../../core/yoke/proposal';
import { bindingStatementIn, contentHash, standingOf } from '../../core/yoke/ratification';
import { changing } from './changing';
import type { Handlers } from './handler';

export const yokeHandlers = {
  async 'yoke.get'(_, { session }) {
    const project = await session().project();
    const { subject } = project.conformance();
    const documents = subject.all(CRITERIA_DOCUMENT, LEGACY_CONTRACT).map((node) => {
      const { key, id, title, kind } = node;
      return { key, id, title, standing: kind === CRITERIA_DOCUMENT ? standingOf(subject, node) : undefined };
    });
    return { documents, tasks: tasksOf(project) };
  },

  async 'ratification.get'({ id: named }, { session }) {
    const project = await session().project();
    const { subject } = project.conformance();
    const document = documentNamed(project, named);
    const { key, id, title, file, body: text } = document;
    return {
      ...{ key, id, title, file, text },
      sha256: contentHash(subject, document),
      standing: standingOf(subject, document),
      blockers: readinessOf(project, document).flatMap(({ blockers }) => blockers),
      statement: bindingStatementIn(text),
      openQuestions: openQuestionsIn(documentIn({ path: file, text })),
    };
  },

  'ratification.decide': ({ id, ...given }, { session }) =>
    changing(session(), async (project, workspace) => ({
      file: await decide(workspace, project, documentNamed(project, id), given),
    })),

  'sensors.choose': ({ id, sensors, by }, { session }) =>
    changing(session(), (project, workspace) => chooseSensors(workspace, project, id, sensors, by)),

  async 'draft.start'({ task }, { session }) {
    const { path, existing, problems, catalogue, intent, spec } = taskNamed(await session().project(), task);
    const proposal = intent && spec && problems.length === 0 ? propose(intent, spec, catalogue) : undefined;
    return { file: path, exists: existing !== undefined, problems, catalogue, proposal };
  },

  'draft.review': async ({ task, draft }, { session }) => ({
    pushBacks: pushBacksOn(draft, taskNamed(await session().project(), task).catalogue),
  }),

  'draft.write': ({ task, draft, overwrite }, { session }) =>
    changing(session(), async (project) => ({ file: await writeDraft(project, task, draft, overwrite) })),
} satisfies Partial<Handlers>;

import { signOff } from '../../adapters/criteria/sign-off';
import { criteriaMarkdown, criteriaTable, tallyOf } from '../../core/criteria/table';
import { UNREADABLE } from '../../core/model/finding';
import type { Session } from '../session';
import { changing } from './changing';
import type { Handlers } from './handler';

async function criteriaOf(session: Session) {
  const { subject } = (await session.project()).conformance();
  const criteria = criteriaTable(subject);
  const unreadable = subject.findings.filter(({ rule }) => rule === UNREADABLE);
  return { tally: tallyOf(criteria, unreadable), criteria, unreadable };
}

export const criteriaHandlers = {
  'criteria.get': (_, { session }) => criteriaOf(session()),

  async 'criteria.render'({ format }, { session }) {
    const view = await criteriaOf(session());
    return {
      text:
        format === 'md' ? criteriaMarkdown(view.criteria, view.tally) : `${JSON.stringify(view, null, 2)}\n`,
    };
  },

  'check.sign-off': (given, { session }) =>
    changing(session(), (project, workspace) => signOff(workspace, project, given)),
} satisfies Partial<Handlers>;

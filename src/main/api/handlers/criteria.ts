import { signOff } from '../../adapters/criteria/sign-off';
import { criteriaMarkdown, criteriaTable, tallyOf } from '../../core/criteria/table';
import type { Session } from '../session';
import { changing } from './changing';
import type { Handlers } from './handler';

async function criteriaOf(session: Session) {
  const criteria = criteriaTable((await session.project()).conformance().subject);
  return { tally: tallyOf(criteria), criteria };
}

export const criteriaHandlers = {
  'criteria.get': (_, { session }) => criteriaOf(session()),

  async 'criteria.render'({ format }, { session }) {
    const view = await criteriaOf(session());
    return { text: format === 'md' ? criteriaMarkdown(view.criteria) : `${JSON.stringify(view, null, 2)}\n` };
  },

  'check.sign-off': (given, { session }) =>
    changing(session(), (project, workspace) => signOff(workspace, project, given)),
} satisfies Partial<Handlers>;

import { markNothingToTest } from '../../adapters/acceptance/exemptions';
import { testFinderOf } from '../../adapters/mapping/finder';
import { link, mappableClaim, revise } from '../../adapters/mapping/link';
import { worksheetOf } from '../../core/mapping/worksheet';
import { plainText } from '../../core/text/markdown';
import { changing } from './changing';
import type { Handlers } from './handler';

const MOST_FOR_ONE = 5;
const MOST_FOR_EACH = 3;
const MOST_FOUND = 50;

export const worksheetHandlers = {
  'worksheet.get': async (_, { session }) => ({ rows: worksheetOf((await session().project()).assessment) }),

  async 'worksheet.suggest'({ claim: id, search }, { session }) {
    const project = await session().project();
    const claim = mappableClaim(project.graph, id);
    const finder = await testFinderOf(project);
    const found =
      search !== undefined
        ? finder.named(search).map((test) => ({ ...test, shared: [] }))
        : finder.similarTo(plainText(`${claim.title} ${claim.body}`));
    return {
      suggestions: found.slice(0, search === undefined ? MOST_FOR_ONE : MOST_FOUND),
      tests: finder.tests.length,
    };
  },

  async 'worksheet.suggest-all'(_, { session }) {
    const project = await session().project();
    const finder = await testFinderOf(project);
    const open = worksheetOf(project.assessment).filter(({ progress }) => progress === 'open');
    return {
      claims: open.map(({ key, title, text }) => ({
        key,
        suggestions: finder.similarTo(plainText(`${title} ${text}`)).slice(0, MOST_FOR_EACH),
      })),
    };
  },

  'worksheet.link': ({ test, ...given }, { session }) =>
    changing(session(), (project, workspace) => link(workspace, project, { ...given, check: test })),

  'worksheet.trial': ({ title, steps, expected, ...given }, { session }) =>
    changing(session(), (project, workspace) =>
      link(workspace, project, { ...given, check: { title, steps, expected } }),
    ),

  'worksheet.revise': (given, { session }) =>
    changing(session(), (project, workspace) => revise(workspace, project, given)),

  'worksheet.nothing-to-test': (given, { session }) =>
    changing(session(), (project, workspace) => markNothingToTest(workspace, project, given)),
} satisfies Partial<Handlers>;

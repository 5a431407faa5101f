import { isCheck } from '../../core/model/node';
import { triage, type Route } from '../../core/triage';
import { auditedDelivery } from './delivery';
import type { Handlers } from './handler';
import { runView } from './runs';

export const verdictHandlers = {
  async 'overview.get'(_, { session }) {
    const { project, tallies } = await session().query((index, project) => ({
      project,
      tallies: index.tallies(),
    }));
    const { assessment, findings, runs } = project;
    const diagnoses = triage(assessment).filter(({ summarises }) => !summarises);
    const count = (route: Route) => diagnoses.filter((diagnosis) => diagnosis.route === route).length;
    const lastRun = runs.at(-1);
    return {
      ...(await auditedDelivery(session().workspace, project)),
      tallies,
      routes: {
        'interpretation-error': count('interpretation-error'),
        'implementation-defect': count('implementation-defect'),
        'stricter-or-wrong-test': count('stricter-or-wrong-test'),
        normal: count('normal'),
        undetermined: count('undetermined'),
      },
      findings,
      lastRun: lastRun && runView(lastRun),
      lastResults: lastRun?.results.map(({ key, result }) => ({ key, result })) ?? [],
    };
  },

  'triage.get': (_, { session }) =>
    session().query((index, { assessment, graph }) => {
      const messageOf = (key: string) => {
        const check = graph.node(key);
        return check && isCheck(check) ? assessment.evidenceOf(check).message : undefined;
      };
      const clauses = triage(assessment).map(
        ({ clause, acceptanceTests, tests, suspects, mapped, ...diagnosis }) => {
          const [ats, tcs] = [index.views(acceptanceTests), index.views(tests)];
          return {
            clause: clause.id,
            key: clause.key,
            title: clause.title,
            text: clause.body,
            ...diagnosis,
            ats: ats.map(({ id }) => id),
            tcs: tcs.map(({ id }) => id),
            tests: [...ats, ...tcs, ...index.views(mapped)].map((node) => ({
              node,
              message: messageOf(node.key),
            })),
            suspects: suspects.map((suspect) => index.view(suspect)),
          };
        },
      );
      return { clauses };
    }),
} satisfies Partial<Handlers>;

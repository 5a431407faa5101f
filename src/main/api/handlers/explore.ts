import type { NodeView } from '../../adapters/index/rows';
import { readPersonal, readPreferences, writePersonal, writePreferences } from '../../adapters/home/personal';
import { runQuery } from '../../adapters/index/run-query';
import { excerptOf } from '../../core/explore/excerpt';
import { seenThrough } from '../../core/explore/lenses';
import { QUERY_SCHEMA, USEFUL_QUERIES } from '../../core/explore/query-guide';
import { pairingOf } from '../../core/rules/statement/pairing';
import type { Handlers } from './handler';

const MOST_HITS = 50;

export const exploreHandlers = {
  'search.run': ({ text }, { session }) =>
    session().query((index, { graph }) => {
      const all = index.list({ search: text });
      // A contract holds the words of its clauses, and the clause is the better answer.
      const withClause = new Set(all.flatMap(({ role, file }) => (role === 'clause' ? file : [])));
      const isNamed = ({ id, title }: NodeView) =>
        `${id} ${title}`.toLowerCase().includes(text.trim().toLowerCase());
      const found = all.filter(
        (node) => node.role !== 'contract' || !withClause.has(node.file) || isNamed(node),
      );
      const hits = found
        .slice(0, MOST_HITS)
        .map((node) => ({ node, excerpt: excerptOf(graph.node(node.key)?.body ?? '', text) }));
      return { total: found.length, hits };
    }),

  'lens.get': async ({ lens }, { session }) => ({
    lens,
    hits: seenThrough(lens, (await session().project()).conformance().subject),
  }),

  async 'statements.get'({ keys }, { session }) {
    const { subject } = (await session().project()).conformance();
    return keys
      .flatMap((key) => subject.graph.node(key) ?? [])
      .flatMap((claim) =>
        pairingOf(subject, claim).map(({ number, text, line, state, positive, negative }) => ({
          ...{ of: claim.key, number, text, line, paired: state === 'paired' },
          tests: [...positive, ...negative].map(({ key }) => key),
        })),
      );
  },

  'query.run': async (query, { session, signal }) =>
    runQuery(await session().query((index, project) => index.copyFor(query.sql, project)), query, signal),

  'query.guide': () => ({ schema: QUERY_SCHEMA, queries: USEFUL_QUERIES }),

  'preferences.get': readPreferences,
  'preferences.set': (own) => writePreferences(own).then(() => null),
  'personal.get': (_, { session }) => readPersonal(session().workspace.root),
  'personal.set': ({ project, parts, typedIn }) => writePersonal(project, parts, typedIn).then(() => null),
} satisfies Partial<Handlers>;

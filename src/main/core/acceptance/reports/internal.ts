/** What the internal edition adds. */
import type { Span, Text, Tone } from '../../documents/model';
import { isGreen, isRed, type State } from '../../evidence/types';
import { code, muted, tableOf, type Context, type Sheet } from './context';
import type { Chain, InnerFacts } from './facts';

const toneOf = (state: State): Tone =>
  isRed(state)
    ? 'failed'
    : isGreen(state)
      ? 'passed'
      : state === 'stale' || state === 'witnessed'
        ? state
        : 'untested';

export const lines = (items: readonly (readonly Span[])[]): Text =>
  items.flatMap((spans, at) => (at > 0 ? [{ text: '\n' }, ...spans] : spans));

export const withState = ({ words }: Context, { id, state }: { id: string; state: State }): Span[] => [
  { text: `${id} ` },
  { text: words.state[state], tone: toneOf(state) },
];

export function internalTables(
  context: Context,
  { chains, otherClaims, blockers, audit, spotChecks }: InnerFacts,
): Sheet[] {
  const { words, day, clauses } = context;
  const chained = clauses.flatMap((clause) => {
    const chain = chains.get(clause.key);
    return chain && clause.outcome ? { clause, chain } : [];
  });
  const chainRows = (id: string, { claims, readings }: Pick<Chain, 'claims' | 'readings'>): Text[][] =>
    claims.map((claim) => [
      id,
      readings.join('\n'),
      [
        ...withState(context, claim),
        ...muted(`\n${claim.title}${claim.under.length > 0 ? `\n↑ ${claim.under.join(', ')}` : ''}`),
      ],
      lines(claim.tests.map((test) => withState(context, test))),
    ]);
  return [
    {
      name: words.blockers,
      ...tableOf(
        [
          [words.description, 55],
          [words.next, 45],
        ],
        blockers.map(({ message, next }) => [message, next]),
      ),
    },
    {
      name: words.routing,
      ...tableOf(
        [
          [words.clause, 24],
          [words.route, 34],
          [words.suspects, 42],
        ],
        chained
          .filter(({ clause, chain }) => chain.route !== 'normal' && clause.outcome !== 'exempt')
          .map(({ clause, chain }) => [clause.id, words.routes[chain.route], chain.suspects.join(', ')]),
      ),
    },
    {
      name: words.chain,
      ...tableOf(
        [
          [words.clause, 21],
          [words.reading, 17],
          [words.requirement, 38],
          [words.testCases, 24],
        ],
        [
          ...chained.flatMap(({ clause, chain }) => chainRows(clause.id, chain)),
          ...chainRows(words.noClause, { claims: otherClaims, readings: [] }),
        ],
      ),
    },
    {
      name: words.audit,
      ...tableOf(
        [
          [words.severity, 18],
          [words.commit, 12],
          [words.description, 70],
        ],
        audit.map(({ severity, commit, message }) => [
          words.severities[severity],
          code(commit?.slice(0, 7) ?? ''),
          message,
        ]),
      ),
    },
    {
      name: words.spotChecks,
      ...tableOf(
        [
          [words.date, 14],
          [words.recordedBy, 18],
          [words.sampled, 28],
          [words.issues, 40],
        ],
        spotChecks.map((one) => [
          day(one.date),
          one.by,
          one['sampled-tests'].join(', '),
          one.issues.map(({ test, issue }) => `${test}: ${issue}`).join('\n') || words.none,
        ]),
      ),
    },
  ];
}

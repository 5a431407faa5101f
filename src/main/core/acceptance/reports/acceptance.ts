import type { Block, Document } from '../../documents/model';
import type { ClauseStanding } from '../standing';
import { clauseSheets, contractOf, trialsTable } from './clauses';
import { heading, muted, paragraph, section, tableOf, tableOrNone, type Context } from './context';
import { chartOf, frameOf, particularsOf, signaturesOf, verdictOf, warningOf } from './frame';
import { internalTables } from './internal';
import { recordTables, sheetBlocks, sheetsTable } from './records';
import {
  closedDefectsOf,
  conditionsOf,
  defectCountOf,
  defectsOf,
  exemptOf,
  limitsOf,
  untestedOf,
} from './reservations';

export function acceptanceReport(context: Context): Document {
  const { words, standing, inner, qg2 } = context;
  const [defects, untested, exempt] = [defectsOf(context), untestedOf(context), exemptOf(context)];
  const [conditions, records] = [conditionsOf(context), recordTables(context)];
  const closed = closedDefectsOf(context);
  const internal = inner ? internalTables(context, inner) : [];
  const attested = qg2 && !inner ? [words.attested(words.verdict[qg2])] : [];
  const limits = limitsOf(context);
  const astray = standing.trials.filter(({ clauses }) => clauses.length === 0);

  const appendices: [title: string, blocks: Block[]][] = [
    [
      words.runsAndHashes,
      [paragraph(muted(words.basesExplained)), ...records.flatMap((one) => section(2, one))],
    ],
    [words.sheets, sheetBlocks(context)],
    [words.internalEdition, internal.flatMap((one) => [heading(2, one.name), tableOrNone(one, words.none)])],
  ];
  return {
    ...frameOf(context, 'acceptance'),
    warning: warningOf(context),
    cover: [
      verdictOf(context),
      { kind: 'form', label: words.decision, options: words.decisions, lines: [words.remarks, words.date] },
      particularsOf(context, [words.defects, defectCountOf(context)]),
      chartOf(context),
    ],
    body: [
      heading(1, words.defects),
      tableOrNone(defects, words.none),
      ...section(2, closed),
      ...contractOf(context, (clause) => resultsOf(context, clause), { badges: true }),
      ...section(1, { name: words.otherTrials, ...trialsTable(context, astray) }),
      heading(1, words.notTested),
      tableOrNone(untested, context.clauses.length > 0 ? words.allTested : words.none),
      ...section(2, exempt),
      heading(1, words.limits),
      { kind: 'list', items: limits.map((limit) => [paragraph(limit)]) },
      ...section(1, conditions),
      ...attested.map((text) => paragraph(text)),
      ...signaturesOf(context, words.signaturesText),
      ...appendices
        .filter(([, blocks]) => blocks.length > 0)
        .flatMap(([title, blocks], at) => [heading(1, `${words.appendix(at)} ${title}`, true), ...blocks]),
    ],
    sheets: [
      defects,
      closed,
      ...clauseSheets(context),
      untested,
      exempt,
      {
        name: words.limits,
        ...tableOf(
          [[words.description, 1]],
          [...limits, ...attested].map((line) => [line]),
        ),
      },
      conditions,
      sheetsTable(context),
      ...records,
      ...internal,
    ].filter(({ rows }) => rows.length > 0),
  };
}

function resultsOf(context: Context, clause: ClauseStanding): Block[] {
  const trials = context.trialsOf(clause);
  return [
    ...(trials.length > 0 ? [{ kind: 'table', ...trialsTable(context, trials) } as const] : []),
    ...clause.gaps.map((gap) => paragraph(context.words.gap[gap])),
  ];
}

/** An amendment is in force only as a person confirms it: what it touches, who signed it, and when. */
import { closure, unique } from '../collections';
import { trialsCiting, withSubClauses } from '../contract-clauses';
import { Failure } from '../failure';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { listed } from '../phrases';
import { wordsOf } from './changes';
import { clausesOf, numberOf, planContract, type ContractPlan, type ReadContract } from './contract';
import type { AmendmentReading, Destination, Entry } from './model';

export interface Confirmation {
  contract?: string;
  /** Without a `point`, a clause is amended by those points that mention it. */
  amends?: { point?: string; clause: string }[];
  client?: string;
  vendor?: string;
  date?: string;
}

const AMENDMENT =
  /amendment|addendum|variation|change (?:order|request)|дополнительное соглашение|допсоглашение/i;

/** "Agreement, as amended" is no amendment. */
export const looksLikeAmendment = (...names: (string | undefined)[]): boolean =>
  AMENDMENT.test(names.join(' '));

export function planAmendment(
  read: ReadContract,
  project: { graph: Graph; taken: readonly string[]; today: string },
  given: Destination & Confirmation,
): ContractPlan {
  const { graph } = project;
  const { client, vendor, date } = given;
  refuseImpossible(given, project.today);
  const contract = contractOf(graph, given.contract);
  const clauses = clausesOf(graph, contract);
  const signature = (name?: string) => (name ? { 'signed-by': name, 'signed-at': date } : undefined);
  const plan = planContract('ACTZ', read, project, given, (entries) => ({
    status: 'signed',
    'tz-ref': contract.id,
    'client-signature': signature(client),
    'vendor-signature': signature(vendor),
    decisions: pointsOf(entries, clauses, given).flatMap(({ number, amends }) =>
      amends.length > 0 ? { number, 'tz-section': amends.map((clause) => `${contract.id} ${clause}`) } : [],
    ),
  }));

  const points = pointsOf(plan.report.entries, clauses, given);
  const amended = points.flatMap(({ amends }) => amends);
  const amendment: AmendmentReading = {
    contract: contract.id,
    points,
    clauses: clauses.map((clause) => ({ number: numberOf(clause), title: clause.title })),
    lacks: (['amends', 'client', 'vendor', 'date'] as const).filter((name) => given[name] === undefined),
    affected: testsResting(
      graph,
      clauses.filter((clause) => amended.includes(numberOf(clause))),
    ),
  };
  return {
    ...plan,
    report: { ...plan.report, amendment, counts: { ...plan.report.counts, links: amended.length } },
  };
}

function refuseImpossible({ client, vendor, date }: Confirmation, today: string): void {
  if (client !== undefined && client.toLowerCase() === vendor?.toLowerCase())
    throw new Failure(
      'invalid-input',
      `${client} cannot have signed for both sides.`,
      'Give the signatory of each side.',
    );
  // Today here may be yesterday where it was signed.
  if (date !== undefined && Date.parse(date) > Date.parse(today) + 86_400_000)
    throw new Failure(
      'invalid-input',
      `${date} is in the future.`,
      'Give the day on which the last side signed.',
    );
}

function contractOf(graph: Graph, id: string | undefined): TraceNode {
  const all = graph.live('contract').filter(({ kind }) => kind === 'TZ');
  const bases = all.filter((one) => graph.targets(one, 'extends').length === 0);
  const [found, other] =
    id === undefined ? bases : all.filter((one) => one.id.toLowerCase() === id.toLowerCase());
  if (found && !other) return found;
  if (all.length === 0)
    throw new Failure('not-found', 'There is no contract to amend.', 'Import the contract first.');
  throw new Failure(
    'ambiguous',
    'It is not clear which contract this amends.',
    `Name the contract: ${listed(
      all.map((one) => one.id),
      8,
    )}.`,
  );
}

const bare = (number: string) => number.replace(/^§\s*|\.$/g, '').toLowerCase();

function pointsOf(
  entries: Entry[],
  clauses: TraceNode[],
  { amends = [] }: Confirmation,
): AmendmentReading['points'] {
  const numbers = new Map(clauses.map(numberOf).map((number) => [bare(number), number]));
  const points = entries.map((entry) => ({
    number: entry.id,
    text: wordsOf(entry),
    mentions: unique(mentionedIn(wordsOf(entry)).flatMap((name) => numbers.get(bare(name)) ?? [])),
    amends: [] as string[],
  }));
  for (const { point, clause } of amends) {
    const number = numbers.get(bare(clause));
    if (!number)
      throw new Failure(
        'not-found',
        `The contract has no clause ${clause}.`,
        'Give its number as the contract has it.',
      );
    const fitting = points.filter((one) =>
      point === undefined
        ? points.length === 1 || one.mentions.includes(number)
        : bare(one.number) === bare(point),
    );
    if (fitting.length === 0)
      throw new Failure(
        'not-found',
        point === undefined
          ? `No point of the amendment mentions ${number}.`
          : `The amendment has no point ${point}.`,
        `Say which of ${listed(
          points.map((one) => bare(one.number)),
          8,
        )} amends it, as in ${bare(points[0]?.number ?? '1')}=${bare(number)}.`,
      );
    for (const one of fitting) one.amends = unique([...one.amends, number]);
  }
  return points;
}

const NUMBER = String.raw`\d+(?:\.\d+)*`;
const MENTION = new RegExp(
  String.raw`(?:§|(?<!\p{L})(?:(?:sub-?)?(?:clause|section|article|paragraph)s?|(?:под)?пункт\p{L}*|раздел\p{L}*|стать\p{L}+|пп?\.))\s*${NUMBER}(?:(?:, ?| and | и )${NUMBER})*|\p{L}+-${NUMBER}`,
  'giu',
);

const mentionedIn = (text: string): string[] =>
  (text.match(MENTION) ?? []).flatMap((found) => [
    found,
    ...(/^\p{L}+-\d/u.test(found) ? [] : (found.match(new RegExp(NUMBER, 'g')) ?? [])),
  ]);

/** An amendment touches a clause, its parts and the sections that hold it. */
function testsResting(graph: Graph, amended: TraceNode[]): string[] {
  const touched = [
    ...closure(amended, (part) => graph.targets(part, 'part-of')),
    ...withSubClauses(graph, amended),
  ];
  return unique(touched.flatMap((clause) => trialsCiting(graph, clause)).map(({ id }) => id));
}

/** Keeps what was said of a clause with that clause when a newer contract gives it another number. */
import type { Exemption } from '../acceptance/exemption';
import type { Assessment } from '../assessment';
import { unique } from '../collections';
import { clauseFingerprint, type Hash } from '../evidence/fingerprint';
import { Failure } from '../failure';
import type { SourceFile } from '../formats/format';
import { wasImported } from '../formats/renar/parse/imported';
import { mappingFingerprint } from '../mapping/fingerprint';
import type { Mapping, StoredMapping } from '../mapping/record';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { counted, listed } from '../phrases';
import { setField } from '../text/edit-yaml';
import { clausesOf, numberOf, type ContractPlan } from './contract';

/** Each clause that the contract has now, with its number in the newer version if that has it. */
function fatesOf({ report, before, pairs }: ContractPlan, graph: Graph) {
  const numbers = new Map(before.map((old) => [old.id, pairs.get(old)?.id]));
  const document = graph.nodes.find(({ file }) => file === report.file);
  return new Map(
    (document ? clausesOf(graph, document) : []).map((was) => [was, numbers.get(numberOf(was))]),
  );
}

const renumbered = (name: string, clause: TraceNode, number: string) =>
  name.slice(0, -numberOf(clause).length) + number;

/** The imported amendments that name a number which changes, with the new one in its place. */
export function repointedAmendments(
  plan: ContractPlan,
  graph: Graph,
  sources: readonly SourceFile[],
): SourceFile[] {
  const fates = fatesOf(plan, graph);
  const hasMoved = (clause: TraceNode) => fates.has(clause) && fates.get(clause) !== numberOf(clause);
  return graph.nodes.flatMap((amendment) => {
    const points = amendment.kind === 'ACTZ' && wasImported(amendment) ? clausesOf(graph, amendment) : [];
    const text = sources.find(({ path }) => points.length > 0 && path === amendment.file)?.text;
    if (text === undefined || !points.some((point) => graph.targets(point, 'amends').some(hasMoved)))
      return [];
    const nameNow = (clause: TraceNode) => {
      const number = fates.has(clause) ? fates.get(clause) : numberOf(clause);
      if (number !== undefined) return renumbered(clause.id, clause, number);
      const next = `If this version has the amendment worked in, delete ${amendment.file} first. Otherwise import it as a new document.`;
      throw new Failure(
        'conflict',
        `${amendment.id} amends ${clause.id}, which this version removes.`,
        next,
        amendment,
      );
    };
    const decisions = points
      .map((point) => ({
        number: numberOf(point),
        'tz-section': graph.targets(point, 'amends').map(nameNow),
      }))
      .filter((decision) => decision['tz-section'].length > 0);
    return { path: amendment.file, text: setField(text, ['decisions'], decisions, amendment.file) };
  });
}

interface Before {
  assessment: Assessment;
  mappings: readonly StoredMapping[];
}

/** The links and marks of the worksheet. `after` is the graph with the newer version in it. */
export function carried(
  plan: ContractPlan,
  { assessment, mappings }: Before,
  after: Graph,
  hash: Hash,
  now: string,
) {
  const { graph } = assessment;
  const moved: Mapping[] = [];
  const marks = new Map<string, Exemption>();
  const [lost, reworded, cited]: [string[], string[], string[]] = [[], [], []];

  for (const [was, number] of fatesOf(plan, graph)) {
    const is = number === undefined ? undefined : after.node(renumbered(was.key, was, number));
    const own = mappings.filter(({ claim, withdrawn }) => claim === was.key && !withdrawn);
    const exemption = assessment.exemptionOf(was);
    const isSame = is && mappingFingerprint(graph, was, hash) === mappingFingerprint(after, is, hash);
    if (!is && own.length > 0) lost.push(numberOf(was));
    if (is && !isSame && (own.length > 0 || exemption)) reworded.push(numberOf(is));
    if (is?.key === was.key && isSame) continue;

    // Another clause may take its number, even in the same words.
    if (exemption && !marks.has(was.key)) marks.set(was.key, { ...exemption, withdrawn: true, at: now });
    if (exemption && isSame)
      marks.set(is.key, {
        ...exemption,
        key: is.key,
        fingerprint: clauseFingerprint(after, is, hash),
        at: now,
        givenAt: exemption.at,
      });
    if (is?.key === was.key) continue;
    for (const { id, check, negative, by, at, fingerprint } of own)
      moved.push({ id, check, negative, by, at, fingerprint, claim: is?.key ?? `${was.key} (removed)` });
    cited.push(...namedByHand(graph, was));
  }

  const follow =
    moved.filter(({ claim }) => after.node(claim)).length +
    [...marks.values()].filter(({ withdrawn }) => !withdrawn).length;
  const notes = [
    follow > 0 &&
      `${counted(follow, 'link or mark of the worksheet follows its clause', 'links and marks of the worksheet follow their clauses')}.`,
    reworded.length > 0 &&
      `To be looked at again in the worksheet, since their words or those above them change: ${listed(reworded, 8)}.`,
    lost.length > 0 &&
      `Removed, though tests are linked to them: ${listed(lost, 8)}. The links stay on record.`,
    cited.length > 0 && `A number changes that is named in ${listed(unique(cited), 8)}. Correct it there.`,
  ];
  return { mappings: moved, exemptions: [...marks.values()], notes: notes.filter((note) => note !== false) };
}

/** The files that name a clause and that no import wrote. */
function namedByHand(graph: Graph, clause: TraceNode): string[] {
  const isImported = (node: TraceNode) =>
    graph.nodes.some((one) => one.file === node.file && wasImported(one));
  return graph
    .sources(clause, 'amends', 'derives-from', 'verifies')
    .flatMap((node) =>
      node.method !== undefined || (node.role === 'clause' && isImported(node)) ? [] : node.file,
    );
}

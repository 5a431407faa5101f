/** The contract in force, as a document to read. It holds nothing of the inner contour that the parties did not sign. */
import { closure, groupBy, unique } from '../collections';
import type { SourceFile } from '../formats/format';
import { contractRevision, type Revision, type SignedDocument } from '../formats/renar/facts/revision';
import type { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { joinLines, plainText, scanLines, type Line } from '../text/markdown';
import { annexesApart, annexesIn } from './annexes';
import { scrubberOf } from './inner-contour';

export interface Clause {
  node: TraceNode;
  /** Such as `§2.1` or `FR-001`. */
  number: string;
  /** Empty where the clause has no title but its first words. */
  title: string;
  /** Markdown, without its sub-clauses. */
  text: string;
  /** 1 for a clause that lies in no other. */
  depth: number;
  amends: TraceNode[];
  amendments: TraceNode[];
  /** Markdown that follows it and is no clause, such as an annex. */
  after: string;
}

export interface ContractDocument extends SignedDocument {
  /** Markdown before its first clause. */
  preamble: string;
  clauses: Clause[];
}

export interface EffectiveTz {
  revisions: Revision[];
  /** In the order of signing. */
  documents: ContractDocument[];
}

/** One for each TZ with its amendments. */
export function revisionsInForce(graph: Graph): Revision[] {
  const revisions = contractRevision(graph, []).documents.flatMap(({ node, isAmendment }) =>
    isAmendment ? [] : contractRevision(graph, [node]),
  );
  return [...new Map(revisions.map((revision) => [revision.version, revision])).values()];
}

/** `sources` are looked through for annexes that are files of their own. */
export function effectiveTz(graph: Graph, sources: readonly SourceFile[] = []): EffectiveTz {
  const { documents } = contractRevision(graph, []);
  const clausesIn = groupBy(graph.live('clause'), ({ file }) => file);
  return {
    revisions: revisionsInForce(graph),
    documents: documents.map((signed) =>
      documentOf(graph, signed, clausesIn.get(signed.node.file) ?? [], sources),
    ),
  };
}

function documentOf(
  graph: Graph,
  signed: SignedDocument,
  clauses: TraceNode[],
  sources: readonly SourceFile[],
): ContractDocument {
  const { node: document } = signed;
  const lines = scanLines(document.source?.body ?? '', document.source?.bodyLine);
  // The rest of an ACTZ tells how it came about, which is the vendor's reading of the contract.
  const isActz = document.kind === 'ACTZ';
  const prose = isActz ? undefined : proseOf(lines, clauses);
  const annexes = [...(isActz ? annexesIn(lines) : []), ...annexesApart(document, sources)].map((text) =>
    withoutComments(scanLines(text)),
  );
  const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n\n');
  const isClause = ({ role, live }: TraceNode) => role === 'clause' && live;
  return {
    ...signed,
    preamble: joined(prose?.preamble, ...(clauses.length === 0 ? annexes : [])),
    clauses: clauses.map((node) => ({
      node,
      number: node.id.slice(document.id.length + 1),
      title: hasOwnTitle(node, document) ? node.title : '',
      text: withoutComments(scanLines(node.body)),
      depth: closure([node], (part) => graph.targets(part, 'part-of').filter(isClause)).length,
      amends: graph.targets(node, 'amends').filter(isClause),
      amendments: closure([node], (amended) => graph.sources(amended, 'amends').filter(isClause)).slice(1),
      after: joined(prose?.after.get(node), ...(node === clauses.at(-1) ? annexes : [])),
    })),
  };
}

function hasOwnTitle({ id, title, body }: TraceNode, document: TraceNode): boolean {
  if (id === `${document.id} ${title}`) return false;
  const [words, opening] = [plainText(body), title.replace(/…$/, '')];
  const isOpening =
    words.startsWith(opening) && (opening !== title || /^(?:[.;:!?]|$)/.test(words.slice(opening.length)));
  return !isOpening;
}

/** What stands between the clauses of a TZ is a part of the contract too. */
function proseOf(lines: readonly Line[], clauses: readonly TraceNode[]) {
  const offset = lines[0]?.number ?? 1;
  const upTo = (clause: TraceNode | undefined) => (clause?.line ?? Infinity) - offset;
  const after = clauses.map((clause, at) => {
    const [own, ...span] = lines.slice(upTo(clause), upTo(clauses[at + 1]));
    const end = span.findIndex(
      ({ heading }) => heading && heading.level <= (own?.heading?.level ?? Infinity),
    );
    return [clause, end < 0 ? '' : withoutComments(span.slice(end))] as const;
  });
  const opening = lines.slice(0, upTo(clauses[0])).filter(({ heading }) => heading?.level !== 1);
  return { preamble: withoutComments(opening), after: new Map(after) };
}

/** A comment shows in no rendered contract, so nobody signed it. */
function withoutComments(lines: readonly Line[]): string {
  const hidden = /(`+)[^]*?\1|(~~~+)[^]*?\2|<!--[^]*?-->/g;
  return joinLines(
    scanLines(joinLines(lines).replace(hidden, (found) => (found.startsWith('<') ? '' : found))),
  );
}

/** For a client, or for a generator of acceptance tests. */
export function effectiveTzMarkdown(graph: Graph, sources: readonly SourceFile[] = []): string {
  const { revisions, documents } = effectiveTz(graph, sources);
  const ids = (nodes: TraceNode[]) => unique(nodes.map(({ id }) => id)).join(', ');
  const parts = documents.flatMap(({ node, signedAt, preamble, clauses }) => [
    `## ${node.id}${node.title === node.id ? '' : `: ${node.title}`}`,
    signedAt && `Signed on ${signedAt.slice(0, 10)}.`,
    preamble,
    ...clauses.flatMap(({ node: { id }, title, depth, text, amends, amendments, after }) => [
      `${'#'.repeat(Math.min(6, depth + 2))} ${id} ${title}`.trimEnd(),
      text,
      amends.length > 0 && `_Amends ${ids(amends)}._`,
      amendments.length > 0 && `_Amended by ${ids(amendments)}._`,
      after,
    ]),
  ]);
  const versions = revisions.map(({ version }) => version).join(', ');
  const together = revisions.length > 1 ? ` (together ${contractRevision(graph, []).version})` : '';
  const lead = `Revision: ${versions}${together}. Where documents conflict, the later one holds.`;
  return scrubberOf(graph)(`${['# Effective TZ', lead, ...parts].filter(Boolean).join('\n\n')}\n`);
}

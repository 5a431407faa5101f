import { hasOwnText } from '../contract-clauses';
import { linesFrom } from '../documents/from-markdown';
import { Failure } from '../failure';
import { renar } from '../formats/renar';
import { wasImported } from '../formats/renar/parse/imported';
import { sectionsAround, unnumberedWords } from '../mapping/fingerprint';
import { Graph } from '../model/graph';
import type { TraceNode } from '../model/node';
import { textAt } from '../text/fields';
import { writeBlock, type NewFields } from '../text/write-yaml';
import type { MarkedContract } from '../word/model';
import { changesBetween, pairByWords, type Pairs } from './changes';
import { documentToUpdate } from './destination';
import type { Destination, Entry, ImportPlan } from './model';

const VERSION = 1;

export interface ReadContract extends MarkedContract {
  /** The name of its file. */
  source: string;
  format: 'DOCX' | 'Markdown';
  /** The id that it gives itself. */
  id?: string;
}

export interface ContractPlan extends ImportPlan {
  /** Its clauses as they were, by their numbers. */
  before: Entry[];
  pairs: Pairs;
}

export const clausesOf = (graph: Graph, document: TraceNode): TraceNode[] =>
  graph.nodes.filter(({ role, file }) => role === 'clause' && file === document.file);

export const numberOf = ({ id }: TraceNode): string => id.slice(id.indexOf(' ') + 1);

const entryIn =
  (graph: Graph) =>
  (clause: TraceNode): Entry => ({
    context: sectionsAround(graph, clause).map(unnumberedWords).join('\n'),
    id: numberOf(clause),
    title: clause.title === numberOf(clause) ? '' : clause.title,
    text: linesFrom(clause.body),
    heading: !hasOwnText(clause),
  });

/** A TZ or an ACTZ. `fieldsFor` gives what it has in its front matter beyond its name and its origin. */
export function planContract(
  kind: 'TZ' | 'ACTZ',
  read: ReadContract,
  { graph, taken }: { graph: Graph; taken: readonly string[] },
  destination: Destination,
  fieldsFor: (entries: Entry[]) => NewFields = () => ({}),
): ContractPlan {
  const { source, format, leftOut, notes } = read;
  const title = read.title ?? source.replace(/\.[^.]*$/, '');
  const write = (id: string, further: NewFields) => {
    const origin = { version: VERSION, source, clauses: format === 'DOCX' ? 'marked' : undefined };
    const head = writeBlock({ id, type: kind, title, imported: origin, ...further }, '  ');
    return ['---', ...head, '---', '', read.markdown.trim(), ''].join('\n');
  };
  const entries = entriesIn(write(`${kind}-1`, {}), source);

  const earlier = graph.nodes
    .filter((node) => node.kind === kind && wasImported(node))
    .map((node) => ({
      ...node,
      source: textAt(node.fields, 'imported.source') ?? '',
      entries: clausesOf(graph, node).map(entryIn(graph)),
    }));
  const sameId = earlier.find(({ id }) => id === read.id)?.id;
  const target = documentToUpdate(
    earlier,
    { source, entries },
    { ...destination, into: destination.into ?? sameId },
  );
  const id = target?.id ?? freeId(kind, read.id, taken);
  const before = target?.entries ?? [];
  const pairs = pairByWords(before, entries);
  const headings = entries.filter(({ heading }) => heading).length;
  return {
    before,
    pairs,
    text: write(id, fieldsFor(entries)),
    report: {
      ...{ as: kind === 'TZ' ? 'contract' : 'amendment', format, id, title, entries, leftOut, notes },
      file: target?.file ?? `${kind.toLowerCase()}/${id}.md`,
      updates: target !== undefined,
      targets: earlier.map((one) => one.id),
      counts: { claims: entries.length - headings, headings, tests: 0, links: 0 },
      changes: target ? changesBetween(before, entries, pairs) : [],
    },
  };
}

/** The very reader that will open the file, so that the preview cannot differ from the result. */
function entriesIn(text: string, source: string): Entry[] {
  const graph = new Graph(renar.read([{ path: 'tz/imported.md', text }]));
  const entries = graph.nodes.filter(({ role }) => role === 'clause').map(entryIn(graph));
  if (entries.some(({ heading }) => !heading)) return entries;
  const why = graph.findings[0]?.message.replace(/^.*?: /, ' ') ?? '';
  throw new Failure(
    'invalid-file',
    `No clause was found in ${source}.${why}`,
    'Check that it holds the text of the contract, in numbered clauses or under headings.',
  );
}

/** An id is never used twice. `taken` are ids and paths. */
function freeId(kind: string, wanted: string | undefined, taken: readonly string[]): string {
  const isTaken = (id: string) => taken.some((name) => name === id || name.endsWith(`/${id}.md`));
  if (wanted?.startsWith(`${kind}-`) && /^[\w-]+$/.test(wanted) && !isTaken(wanted)) return wanted;
  for (let count = 1; ; count++) {
    const id = `${kind}-${String(count).padStart(3, '0')}`;
    if (!isTaken(id)) return id;
  }
}

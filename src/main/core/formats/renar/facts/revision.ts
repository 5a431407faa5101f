import { closure, naturalOrder } from '../../../collections';
import type { Graph } from '../../../model/graph';
import type { TraceNode } from '../../../model/node';
import { isoDate } from '../../../text/date';
import { textAt } from '../../../text/fields';
import { canonicalId } from '../ids';

/** A revision of the effective TZ. */
export interface Revision {
  /** The TZ, then its signed deltas and ACTZs in the order of signing. */
  documents: SignedDocument[];
  hash: string;
  /** What an AT derived from it carries as `tz-version`: `effective@DATE+HASH`. */
  version: string;
}

export interface SignedDocument {
  node: TraceNode;
  /** ISO, with the time where it is given. */
  signedAt?: string;
  isAmendment: boolean;
}

/** The contract documents in force that belong with these. With none given, all of them. */
export function contractRevision(graph: Graph, documents: TraceNode[]): Revision {
  const all = graph.nodes.filter(({ role }) => role === 'contract');
  const basesOf = (node: TraceNode) => graph.targets(node, 'extends', 'about');
  // An ACTZ that names no TZ may amend any of them.
  const loose = all.filter((node) => node.kind === 'ACTZ' && basesOf(node).length === 0);
  const family = closure(documents, (node) => [...basesOf(node), ...graph.sources(node, 'extends', 'about')]);
  const members = family.some(({ kind }) => kind === 'TZ') ? new Set([...family, ...loose]) : new Set(all);
  const signed = all
    .filter((node) => node.live && members.has(node))
    .map((node) => ({
      node,
      signedAt: signedAt(node),
      isAmendment: node.kind === 'ACTZ' || basesOf(node).length > 0,
    }))
    .sort(signingOrder);
  return revisionOf(signed);
}

/** `signed` come in the order of signing. */
export function revisionOf(signed: SignedDocument[]): Revision {
  const hash = digest(signed.map(({ node }) => node.wording).join('\n'));
  const date = signed
    .flatMap((document) => document.signedAt?.slice(0, 10) ?? [])
    .sort()
    .at(-1);
  return { documents: signed, hash, version: `effective@${date ?? 'undated'}+${hash}` };
}

/** The revision of the contract that an AT cites, worked out once for each set of documents. */
export function citedRevisions(graph: Graph): (test: TraceNode) => Revision {
  const known = new Map<string, Revision>();
  return (test) => {
    const cited = closure(graph.targets(test, 'verifies'), (node) => graph.targets(node, 'part-of'));
    const documents = cited.filter(({ role }) => role === 'contract');
    const name = documents.map(({ key }) => key).join('\n');
    const revision = known.get(name) ?? contractRevision(graph, documents);
    known.set(name, revision);
    return revision;
  };
}

const signingOrder = (a: SignedDocument, b: SignedDocument): number =>
  Number(a.isAmendment) - Number(b.isAmendment) ||
  naturalOrder(a.signedAt ?? '', b.signedAt ?? '') ||
  naturalOrder(a.node.key, b.node.key);

const DATE_FIELDS = ['signed-date', 'signed-at', 'client-signature.signed-at', 'vendor-signature.signed-at'];
const DATE_LINE =
  /(?<!\p{L})(?:signing date|date of signing|signed(?: on| date)?|дата подписания|подписано?)[^\p{L}\d]{1,6}(?=(.{8,24}))/giu;

/** A document binds from its last signature. */
function signedAt({ fields, body }: TraceNode): string | undefined {
  const dates = DATE_FIELDS.flatMap((path) => isoDate(textAt(fields, path)) ?? []);
  const inText = () =>
    [...body.matchAll(DATE_LINE)].flatMap(([, after]) => isoDate(after)?.slice(0, 10) ?? []);
  return dates.sort().at(-1) ?? inText()[0];
}

/** 32-bit FNV-1a over UTF-8. It detects a change; it does not resist forgery. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export type Currency = { is: 'current' } | { is: 'stale' | 'undecidable'; because: string };

/** Whether a `tz-version` names this revision. */
export function currencyOf(version: string, { documents, hash }: Revision, generatedAt?: string): Currency {
  const undecidable = (because: string): Currency => ({ is: 'undecidable', because });
  const staleAfter = (document?: SignedDocument): Currency =>
    document ? { is: 'stale', because: `${document.node.id} was signed later` } : { is: 'current' };
  if (documents.length === 0) return undecidable('the project has no TZ');
  const [, date, written] = /^effective@([^+\s]+)(?:\+(\w+))?$/.exec(version) ?? [];
  if (written)
    return written.toLowerCase() === hash
      ? { is: 'current' }
      : { is: 'stale', because: 'the contract has changed' };

  const amendments = documents.filter(({ isAmendment }) => isAmendment);
  const undated = amendments.find((document) => !document.signedAt);
  const unordered = undated && undecidable(`${undated.node.id} has no signing date`);
  const since = isoDate(date);
  if (since) {
    const later = documents.findLast((document) => (document.signedAt?.slice(0, since.length) ?? '') > since);
    if (later) return staleAfter(later);
    // A date in the future would stay current through every amendment.
    const known = [isoDate(generatedAt), ...documents.map(({ signedAt }) => signedAt)];
    if (known[0] && known.every((moment = '') => moment.slice(0, 10) < since.slice(0, 10)))
      return undecidable('that date is after the last signature, and after the test was generated');
    return unordered ?? { is: 'current' };
  }
  const named = documents.find(({ node }) =>
    [node.id, node.key].map(canonicalId).includes(canonicalId(version)),
  );
  if (!named) return undecidable('it is neither effective@DATE nor the id of a signed document in force');
  if (unordered && named.isAmendment && amendments.length > 1) return unordered;
  return staleAfter(named === documents.at(-1) ? undefined : documents.at(-1));
}

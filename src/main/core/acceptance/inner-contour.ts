/** Keeps the vendor's own artifacts out of what a client is given. */
import { canonicalId, leadingId, roleOf } from '../formats/renar/ids';
import type { Graph } from '../model/graph';
import type { Role } from '../model/node';

const OUTER: readonly Role[] = ['contract', 'clause', 'acceptance-test', 'group', 'criterion', 'check'];
const ID_LIKE = /(?<![\p{L}\d])\p{L}+(?:[-\u2010-\u2015][\p{L}\d]+)+(?:\.\d+|\.md|#\d+)*/gu;
const LEFT_OUT = '[…]';

export type Scrub = (text: string) => string;

/** Takes out the ids of inner artifacts. One that the contract itself uses is the client's own word, and stays. */
export function scrubberOf(graph: Graph): Scrub {
  const idOf = (word: string) => leadingId(canonicalId(word))?.id ?? canonicalId(word);
  const outer = graph.nodes.filter(({ role, method }) => method !== undefined || OUTER.includes(role));
  const signed = graph.nodes.filter(({ role, live, kind }) => live && (role === 'clause' || kind === 'TZ'));
  const clients = new Set([
    ...outer.map(({ id }) => canonicalId(id)),
    ...signed.flatMap(({ body }) => body.match(ID_LIKE) ?? []).map(idOf),
  ]);
  const known = new Set(graph.nodes.map(({ id }) => canonicalId(id)));
  const isInner = (word: string) => {
    const kind = signed.length > 0 ? leadingId(canonicalId(word))?.kind : undefined;
    return (
      !clients.has(idOf(word)) &&
      (known.has(idOf(word)) || (kind !== undefined && !OUTER.includes(roleOf(kind))))
    );
  };
  return (text) => text.replace(ID_LIKE, (word) => (isInner(word) ? LEFT_OUT : word));
}

/** Plain data, with every text in it scrubbed. */
export const scrubbed = <T>(value: T, scrub: Scrub): T =>
  JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
    typeof inner === 'string' ? scrub(inner) : inner,
  ) as T;

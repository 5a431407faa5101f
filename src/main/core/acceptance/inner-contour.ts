/** Keeps the vendor's own artifacts out of what a client is given. */
import type { Graph } from '../model/graph';
import type { Role, TraceNode } from '../model/node';

const OUTER: readonly Role[] = ['contract', 'clause', 'acceptance-test'];
/** An id however it is spelt (`SR-01`, `sr_01`, `TC01`, `SPEC-API-01`), then the rest of a file's name. */
const ID_LIKE =
  /(?<![\p{L}\d])(\p{L}+(?:[-_\u2010-\u2015]\p{L}+){0,3}?[-_\u2010-\u2015]?\d+(?:[.-]\d+)*)(?![\p{L}\d])((?:-[\p{L}\d]+)*(?:\.md|#\d+))?/gu;

export const LEFT_OUT = '[…]';

export type Scrub = (text: string) => string;

/** Cyrillic Т and С look like the Latin ones. */
const plain = (id: string) =>
  id
    .toUpperCase()
    .replace(/^ТС/, 'TC')
    .replace(/[^\p{L}\d.]/gu, '');

/** Takes out the ids of the project's inner artifacts. One that a clause or the TZ uses is the client's word, and stays. */
export function scrubberOf(graph: Graph): Scrub {
  const isOuter = ({ role, method }: TraceNode) => method !== undefined || OUTER.includes(role);
  const inner = new Set(graph.nodes.filter((node) => !isOuter(node)).map(({ id }) => plain(id)));
  const signed = graph.nodes.filter(({ role, live, kind }) => live && (role === 'clause' || kind === 'TZ'));
  const used = signed.flatMap(({ body }) => Array.from(body.matchAll(ID_LIKE), ([, id = '']) => id));
  for (const id of [...used, ...graph.nodes.filter(isOuter).map((node) => node.id)]) inner.delete(plain(id));

  /** An id may end a longer name, as in `test_tc_01`. */
  const scrubWord = (word: string, id: string) => {
    const starts = [0, ...Array.from(id.matchAll(/[-_]/g), ({ index }) => index + 1)];
    const start = starts.find((at) => inner.has(plain(id.slice(at))));
    return start === undefined ? word : id.slice(0, start) + LEFT_OUT;
  };
  return (text) => text.replace(ID_LIKE, scrubWord);
}

/** Plain data, with every text in it scrubbed. */
export const scrubbed = <T>(value: T, scrub: Scrub): T =>
  JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
    typeof inner === 'string' ? scrub(inner) : inner,
  ) as T;

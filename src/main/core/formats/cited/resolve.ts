import { closure, naturalOrder, unique } from '../../collections';
import { lazy } from '../../memoise';
import type { Graph } from '../../model/graph';
import type { TraceNode } from '../../model/node';
import { listed } from '../../phrases';
import { lookAlike } from '../spelling';
import type { Documents } from './documents';
import type { Mention } from './mention';
import type { Passage } from './passages';
import type { CITED_PROBLEMS, Found } from './problems';

/** Gives the criteria that a mention links. What links none is reported, once for each file. */
export function resolver(graph: Graph, documents: Documents, found: Found) {
  const everyId = lazy(() => new Set(graph.nodes.map(({ id }) => id)));
  const reported = new Set<string>();
  const isNew = (path: string, what: string) => reported.size < reported.add(`${path}\n${what}`).size;

  return (mention: Mention, path: string, passage: Passage): { claim: TraceNode; line: number }[] => {
    const line = passage.line + passage.text.slice(0, mention.at).split('\n').length - 1;
    const report = (rule: keyof typeof CITED_PROBLEMS, id: string, why: string) => {
      const message = `A test cites ${/^\d/.test(id) ? `requirement ${id}` : /\s/.test(id) ? `"${id}"` : id}, ${why}.`;
      if (isNew(path, message)) found.report(rule, { file: path, line, id }, message);
    };

    function meantBy({ written, misspelt, nodes: all }: Mention): TraceNode | undefined {
      if (misspelt && isNew(path, misspelt)) found.add([lookAlike({ file: path, line }, misspelt, written)]);
      if (all.length === 0) {
        if (!everyId().has(written)) report('citation-unknown', written, 'which is not defined');
        return undefined;
      }
      const { nodes, named } = documents.narrow(all, { path, passage, at: mention.at });
      const live = nodes.filter((node) => node.live);
      if (named) report('citation-unknown', written, `which ${named.id} does not define`);
      if (live.length < 2) return live[0];
      const files = unique(live.map(({ file }) => file));
      const places = files.length > 1 ? files : live.map((node) => `${node.file}:${node.line}`);
      report('citation-ambiguous', written, `which fits ${listed(places)}, so it links nothing`);
      return undefined;
    }

    function criteriaOf(node: TraceNode): TraceNode[] {
      if (node.role !== 'group') return node.role === 'criterion' ? [node] : [];
      const parts = closure([node], (part) => graph.sources(part, 'part-of')).filter(
        ({ role, live }) => role === 'criterion' && live,
      );
      if (parts.length < 2) return parts;
      const why = `which holds ${listed(parts.map(({ id }) => id))}, so it links none of them`;
      report('citation-too-wide', mention.written, why);
      return [];
    }

    const ends = [mention, mention.until].flatMap((end) => (end && meantBy(end)) ?? []);
    const claims = [...ends.flatMap(criteriaOf), ...between(ends, documents)];
    return unique(claims).map((claim) => ({ claim, line }));
  };
}

const shapeOf = ({ id }: TraceNode) => id.replace(/\d+[a-z]?/g, '#');

function between([first, last]: TraceNode[], documents: Documents): TraceNode[] {
  if (!first || first.file !== last?.file) return [];
  return documents
    .criteriaOf(documents.of(first))
    .filter(
      (node) =>
        node.live &&
        shapeOf(node) === shapeOf(first) &&
        naturalOrder(first.id, node.id) < 0 &&
        naturalOrder(node.id, last.id) < 0,
    );
}

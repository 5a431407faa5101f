import type { Assessment } from '../assessment';
import { groupBy } from '../collections';
import type { SourceFile } from '../formats/format';
import { importedIn } from '../formats/imported';
import type { StoredItem } from '../formats/imported/file';
import { IN_FORCE, isInForce, MAPPED_BY, STATE, TEXT_FORMAT } from '../formats/imported/meaning';
import type { Role, TraceNode } from '../model/node';
import type { Item } from './model';

const HOLDERS: Role[] = ['contract', 'interpretation', 'group', 'task'];

/** Every claim and check of a project, with its links. What was imported leaves as it came. */
export function exportedItems(assessment: Assessment, sources: readonly SourceFile[]): Item[] {
  const { graph } = assessment;
  const stored = storedItems(graph.nodes, sources);
  // An import makes the others anew, from the items that name them.
  const nodes = graph.nodes.filter((node) =>
    node.method === 'imported' ? stored.has(node.key) : node.role !== 'record',
  );
  const namesakes = groupBy(nodes, ({ id }) => id);
  const nameOf = (node: TraceNode) => ((namesakes.get(node.id)?.length ?? 0) > 1 ? node.key : node.id);
  const outgoing = groupBy(graph.links, ({ from }) => from);
  const stateOf = (node: TraceNode) => {
    const state = assessment.stateOf(node);
    const item = stored.get(node.key);
    const saysSo = item && !isInForce(item);
    return {
      ...(state !== 'none' && { [STATE]: state }),
      ...(!node.live && !saysSo && { [IN_FORCE]: 'no' }),
    };
  };

  function asItCame(
    node: TraceNode,
    { localLinks, kind, title, text, heading, location, ...item }: StoredItem,
  ): Item {
    const renamed = (id: string) => {
      const beside = graph.node(`${node.scope}#${id}`);
      return beside ? nameOf(beside) : id;
    };
    return {
      ...{ id: nameOf(node), kind, title, text, heading, location, tests: item.tests },
      within: item.within && renamed(item.within),
      links: [...item.links, ...localLinks].map(({ type, to }) => ({ type, to: renamed(to) })),
      attributes: { ...item.attributes, ...stateOf(node) },
    };
  }

  function ownItem(node: TraceNode): Item {
    const { kind, title, body, role, status, check } = node;
    const [holder] = graph.targets(node, 'part-of');
    const links = (outgoing.get(node.key) ?? []).flatMap(({ kind: type, to, resolved }) => {
      const target = resolved ? graph.node(to) : undefined;
      return target?.role === 'record' || (type === 'part-of' && target === holder)
        ? []
        : { type, to: target ? nameOf(target) : to };
    });
    return {
      ...{ id: nameOf(node), kind, title, tests: [], location: check?.location },
      // A contract's body is its clauses over again.
      text:
        role === 'contract'
          ? ''
          : body || [check?.criteria.steps, check?.criteria.pass].filter(Boolean).join('\n\n'),
      heading: HOLDERS.includes(role) || (role === 'clause' && body.trim() === ''),
      within: holder && nameOf(holder),
      links: [...new Map(links.map((link) => [`${link.type} ${link.to}`, link])).values()],
      attributes: {
        ...(status && { Status: status }),
        ...(check?.mapped && { [MAPPED_BY]: check.mapped.by }),
        ...stateOf(node),
        [TEXT_FORMAT]: 'Markdown',
      },
    };
  }

  return nodes.map((node) => {
    const item = stored.get(node.key);
    return item ? asItCame(node, item) : ownItem(node);
  });
}

function storedItems(nodes: readonly TraceNode[], sources: readonly SourceFile[]): Map<string, StoredItem> {
  const documents = new Map(
    nodes.filter(({ method, scope }) => method === 'imported' && !scope).map(({ file, key }) => [file, key]),
  );
  return new Map(
    sources.flatMap((file) => {
      const key = documents.get(file.path);
      return key === undefined
        ? []
        : (importedIn(file)?.items ?? []).map((item) => [`${key}#${item.id}`, item] as const);
    }),
  );
}

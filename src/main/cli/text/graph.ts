import type { GraphView, LinkView, NodeView, Role } from '../../api/views';
import { inert, nodeLine, style } from './style';

const HEADINGS: [string, Role[]][] = [
  ['Contract', ['contract', 'clause']],
  ['Interpretation', ['interpretation']],
  ['Requirements and specifications', ['goal', 'requirement', 'specification', 'task']],
  ['Test cases', ['test']],
  ['Acceptance tests', ['acceptance-test']],
  ['Acceptance criteria', ['group', 'criterion']],
  ['Checks', ['check']],
  ['Records', ['record']],
];

export function graphText({ nodes, links }: GraphView): string[] {
  if (nodes.length === 0) return ['No artifacts were found here. "tracebench demo" makes a project to try.'];
  const sections = HEADINGS.flatMap(([heading, roles]) => {
    const lines = nodes.filter(({ role }) => roles.includes(role)).map((node) => `  ${nodeLine(node)}`);
    return lines.length > 0 ? [style.bold(heading), ...lines, ''] : [];
  });
  const dangling = links.filter(({ resolved }) => !resolved).length;
  return [...sections, `Nodes: ${nodes.length}. Links: ${links.length}, of which ${dangling} lead nowhere.`];
}

export function traceText({ key, nodes, links }: GraphView & { key: string }): string[] {
  const start = nodes.find((node) => node.key === key);
  if (!start) return [];
  const branch = (heading: string, near: 'from' | 'to', far: 'from' | 'to') => {
    const lines = tree(key, nodes, links, near, far);
    return lines.length > 0 ? ['', style.bold(heading), ...lines] : [];
  };
  return [
    nodeLine(start),
    style.dim(`${inert(start.file)}:${start.line}`),
    ...branch('Up to the contract', 'from', 'to'),
    ...branch('Down to the tests', 'to', 'from'),
    ...links
      .filter(({ resolved }) => !resolved)
      .map(({ from, kind, to }) => `${style.red('Leads nowhere:')} ${inert(`${from} ${kind} ${to}`)}`),
  ];
}

/** Each node appears once, under the first node that leads to it. */
function tree(
  start: string,
  nodes: NodeView[],
  links: LinkView[],
  near: 'from' | 'to',
  far: 'from' | 'to',
): string[] {
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const leadsTo = new Map(nodes.map(({ key }): [string, string[]] => [key, []]));
  for (const link of links) if (link.trace && link.resolved) leadsTo.get(link[near])?.push(link[far]);

  byKey.delete(start);
  const below = (key: string, prefix: string): string[] => {
    const children = (leadsTo.get(key) ?? []).flatMap((next) => {
      const node = byKey.get(next);
      return node && byKey.delete(next) ? node : [];
    });
    return children.flatMap((child, at) => {
      const last = at === children.length - 1;
      return [
        nodeLine(child, `${prefix}${last ? '└─' : '├─'} `),
        ...below(child.key, `${prefix}${last ? ' ' : '│'}  `),
      ];
    });
  };
  return below(start, '');
}

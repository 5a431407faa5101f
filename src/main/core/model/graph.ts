import { unique } from '../collections';
import { lazy } from '../memoise';
import type { Finding } from './finding';
import type { Link, LinkKind } from './link';
import { isCheck, type Check, type Role, type TraceNode } from './node';

export interface GraphParts {
  nodes: TraceNode[];
  links: Link[];
  findings: Finding[];
}

/** Nodes and links, indexed once. Dangling links stay in `links` but lead nowhere. */
export class Graph {
  readonly nodes: readonly TraceNode[];
  readonly links: readonly Link[];
  readonly findings: readonly Finding[];
  readonly checks: readonly Check[];
  readonly #byKey: Map<string, TraceNode>;
  readonly #outgoing = lazy(() => this.#endsBy('from', 'to'));
  readonly #incoming = lazy(() => this.#endsBy('to', 'from'));

  constructor({ nodes, links, findings }: GraphParts) {
    this.nodes = nodes;
    this.links = links;
    this.findings = findings;
    this.checks = nodes.filter(isCheck);
    this.#byKey = new Map();
    for (const node of nodes) this.#byKey.set(node.key, node);
  }

  node(key: string): TraceNode | undefined {
    return this.#byKey.get(key);
  }

  live(...roles: Role[]): TraceNode[] {
    return this.nodes.filter((node) => node.live && roles.includes(node.role));
  }

  /** The nodes that `node` points at by any of these kinds of link. */
  targets(node: TraceNode, ...kinds: readonly LinkKind[]): TraceNode[] {
    return nodesAt(this.#outgoing().get(node.key), kinds);
  }

  /** The nodes that point at `node` by any of these kinds of link. */
  sources(node: TraceNode, ...kinds: readonly LinkKind[]): TraceNode[] {
    return nodesAt(this.#incoming().get(node.key), kinds);
  }

  #endsBy(near: 'from' | 'to', far: 'from' | 'to'): Map<string, End[]> {
    const ends = new Map<string, End[]>();
    for (const link of this.links) {
      const node = link.resolved ? this.#byKey.get(link[far]) : undefined;
      if (!node) continue;
      const known = ends.get(link[near]);
      if (known) known.push({ kind: link.kind, node });
      else ends.set(link[near], [{ kind: link.kind, node }]);
    }
    return ends;
  }
}

interface End {
  kind: LinkKind;
  node: TraceNode;
}

function nodesAt(ends: readonly End[] = [], kinds: readonly LinkKind[]): TraceNode[] {
  const nodes: TraceNode[] = [];
  for (const { kind, node } of ends) if (kinds.includes(kind) && nodes.at(-1) !== node) nodes.push(node);
  return nodes.length > 2 ? unique(nodes) : nodes;
}

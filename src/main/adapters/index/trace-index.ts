import type { Assessment } from '../../core/assessment';
import { closure, groupBy } from '../../core/collections';
import type { State } from '../../core/evidence/types';
import { lazy } from '../../core/memoise';
import type { Role, TraceNode } from '../../core/model/node';
import type { Project } from '../workspace/project';
import { linkViews, nodeView, searchedWords, type LinkView, type NodeView } from './rows';
import type { TraceDatabase } from './trace-database';

/** The graph with its states, as the views ask for it. It is never the record. */
export class TraceIndex {
  readonly #assessment: Assessment;
  readonly #nodes: NodeView[];
  readonly #positions = new Map<string, number>();
  readonly #links = lazy(() => linkViews(this.#assessment.graph.links));
  readonly #outgoing = lazy(() => groupBy(this.#links(), ({ from }) => from));
  readonly #incoming = lazy(() =>
    groupBy(
      this.#links().filter(({ resolved }) => resolved),
      ({ to }) => to,
    ),
  );
  readonly #words = lazy(() => this.#assessment.graph.nodes.map(searchedWords));
  #database?: Promise<TraceDatabase>;

  constructor(assessment: Assessment) {
    this.#assessment = assessment;
    this.#nodes = assessment.graph.nodes.map((node) => nodeView(node, assessment));
    this.#nodes.forEach(({ key }, position) => this.#positions.set(key, position));
  }

  /** SQLite's memory is not garbage-collected. Queries that wait for it are answered first. */
  close(): void {
    this.#database?.then((database) => database.close()).catch(() => undefined);
    this.#database = undefined;
  }

  graph(): { nodes: NodeView[]; links: LinkView[] } {
    return { nodes: this.#nodes, links: this.#linksFrom(this.#outgoing().keys()) };
  }

  /** A node with all that is above it and below it, and the links among them. Their dangling links stay. */
  trace(key: string): { nodes: NodeView[]; links: LinkView[] } {
    const along = (links: Map<string, LinkView[]>, end: 'from' | 'to') =>
      closure([key], (one) =>
        (links.get(one) ?? []).flatMap((link) => (link.trace && link.resolved ? link[end] : [])),
      );
    const path = new Set([...along(this.#outgoing(), 'to'), ...along(this.#incoming(), 'from')]);
    return {
      nodes: this.views(Array.from(path, (one) => ({ key: one }))),
      links: this.#linksFrom(path).filter(({ to, resolved }) => path.has(to) || !resolved),
    };
  }

  view(node: TraceNode): NodeView {
    const [view] = this.views([node]);
    if (!view) throw new Error(`${node.key} is not from the graph that was indexed`);
    return view;
  }

  /** In reading order. */
  views(nodes: readonly Pick<TraceNode, 'key'>[]): NodeView[] {
    const positions = new Set(nodes.flatMap(({ key }) => this.#positions.get(key) ?? []));
    return [...positions].sort((a, b) => a - b).flatMap((position) => this.#nodes[position] ?? []);
  }

  linksOf(key: string): LinkView[] {
    return [...new Set([...(this.#outgoing().get(key) ?? []), ...(this.#incoming().get(key) ?? [])])];
  }

  /** With `search`, those whose key and title open with it come first, then those that hold it there. */
  list({ role, state, search }: { role?: Role; state?: State; search?: string }): NodeView[] {
    const fits = (node: NodeView) =>
      (role === undefined || (node.role === role && node.live)) &&
      (state === undefined || (node.state === state && node.live));
    if (search === undefined) return this.#nodes.filter(fits);

    const phrase = search.trim().toLowerCase();
    const wanted = phrase.split(/\s+/);
    const ranks = groupBy(
      this.#words().flatMap(({ heading, text }, position) => {
        const node = wanted.every((word) => text.includes(word)) ? this.#nodes[position] : undefined;
        return node && fits(node) ? { node, heading } : [];
      }),
      ({ heading }) => (heading.startsWith(`${phrase} `) ? 0 : heading.includes(phrase) ? 1 : 2),
    );
    return ([0, 1, 2] as const).flatMap((rank) => ranks.get(rank) ?? []).map(({ node }) => node);
  }

  tallies(): { role: Role; state: State; count: number }[] {
    const groups = groupBy(
      this.#nodes.filter(({ live }) => live),
      ({ role, state }) => `${role} ${state}`,
    );
    return [...groups.keys()].sort().flatMap((name) => {
      const [first, ...others] = groups.get(name) ?? [];
      return first ? { role: first.role, state: first.state, count: others.length + 1 } : [];
    });
  }

  /** A SQLite file of the index, with each further table that a query names. */
  async copyFor(sql: string, project: Project): Promise<Uint8Array> {
    this.#database ??= import('./trace-database').then(({ TraceDatabase }) =>
      TraceDatabase.of(this.#nodes, project.graph),
    );
    return (await this.#database).copyFor(sql, project);
  }

  #linksFrom(keys: Iterable<string>): LinkView[] {
    return [...keys].sort().flatMap((key) => this.#outgoing().get(key) ?? []);
  }
}

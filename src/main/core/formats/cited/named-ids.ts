import type { Graph } from '../../model/graph';
import type { TraceNode } from '../../model/node';
import { append } from '../../testing/names';
import { keyOf, type Mention } from './mention';

const LABEL = /(\()?\b(spec|scenario|requirement)\**:\**[ \t]*/gi;
const LONGEST = 300;

/** Finds OpenSpec's requirements and scenarios, which have only names. */
export class NamedIds {
  readonly #byName = new Map<string, TraceNode[]>();
  readonly #byBothNames = new Map<string, TraceNode[]>();

  constructor(nodes: readonly TraceNode[], graph: Graph) {
    for (const node of nodes) {
      const [requirement] = node.kind === 'scenario' ? graph.targets(node, 'part-of') : [];
      const own = keyOf(node.title);
      const full = requirement?.kind === 'requirement' ? `${keyOf(requirement.title)} ${own}` : own;
      for (const name of new Set([own, full])) {
        append(this.#byName, name, node);
        append(this.#byName, `${keyOf(node.scope)} ${name}`, node);
      }
      if (full !== own) append(this.#byBothNames, full, node);
    }
  }

  mentionsIn(text: string, groupTitle?: string): Mention[] {
    if (this.#byName.size === 0) return [];
    const unlabelled = (title: string) => keyOf(title.replace(LABEL, '').replace(/^test_?/i, ''));
    const both = groupTitle && this.#byBothNames.get(`${unlabelled(groupTitle)} ${unlabelled(text)}`);
    if (both) return [{ written: text, at: 0, nodes: both }];

    return [...text.matchAll(LABEL)].flatMap(({ 0: label, 1: bracket, 2: word = '', index }) => {
      const at = index + label.length;
      const rest = text.slice(at, at + LONGEST).split('\n', 1)[0] ?? '';
      const ends = [...rest.matchAll(/[),;]|\.(?!\w)| \(|\*\/|$/g)].map((end) => end.index).reverse();
      const written = ends.map((end) => rest.slice(0, end)).find((name) => this.#byName.has(keyOf(name)));
      if (written) return { written: written.trim(), at, nodes: this.#byName.get(keyOf(written)) ?? [] };
      // People write "Scenario:" over any test, and "spec:" before a path.
      const isCitation =
        word.toLowerCase() === 'spec' && (bracket ?? /\s[—–>]\s/.test(rest)) && !/\.md\b/.test(rest);
      return isCitation ? { written: rest.replace(/\)[^)]*$/, '').trim(), at, nodes: [] } : [];
    });
  }
}

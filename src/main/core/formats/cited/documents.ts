/** Tells which document a test means, where an id is unique only within one. */
import { closure, groupBy, unique } from '../../collections';
import { memoise } from '../../memoise';
import type { TraceNode } from '../../model/node';
import { append } from '../../testing/names';
import { keyOf, wordsOf } from './mention';
import type { Passage, Place } from './passages';

/** Every feature numbers from 1, so a test that names one feature never means an id of another. */
const NUMBERED_ANEW = ['kiro', 'spec-kit'];
const SAYS_NOTHING = /^(?:tests?|testing|specs?|src|lib|app|docs?|requirements?|readme|index|unit|e 2 e)$/;
const NAMING =
  /\b(?:feature|spec|capability|document)\**[ \t]*[:=][ \t*`'"]*([^\n,;()]+)|\bspecs\/([^\s/]+)|(?<![\w.-])@([\w.-]+)|(?<![\w-])(\d{3,}-[a-z][\w-]*)|(?<![\w.-])([\w.-]+)\.md\b/gi;
const PROJECT = /^(.*?)(?:^|(?<=\/))(?:\.kiro\/|openspec\/)?specs\//;

export interface Citing {
  path: string;
  passage: Passage;
  /** Where the id starts in the passage. */
  at: number;
}

export class Documents {
  readonly #byName = new Map<string, TraceNode[]>();
  readonly #starts = new Set<string>();

  /** The first node of a file is the document that holds the rest. */
  readonly of: (node: TraceNode) => TraceNode;
  /** Its criteria, in order. */
  readonly criteriaOf: (document: TraceNode) => readonly TraceNode[];

  constructor(nodes: readonly TraceNode[]) {
    const byFile = groupBy(nodes, ({ file }) => file);
    this.of = (node) => byFile.get(node.file)?.[0] ?? node;
    this.criteriaOf = memoise((document) =>
      (byFile.get(document.file) ?? []).filter(({ role }) => role === 'criterion'),
    );
    for (const document of unique(nodes.map(this.of)))
      for (const name of unique([document.id, document.id.replace(/^[\d-]+-/, '')].map(keyOf))) {
        append(this.#byName, name, document);
        const words = name.split(' ');
        for (const [at] of words.entries()) this.#starts.add(words.slice(0, at + 1).join(' '));
      }
  }

  /** Of the nodes that answer to an id, those that may be meant. If none, `named` is where it was looked for. */
  narrow(all: readonly TraceNode[], citing: Citing): { nodes: readonly TraceNode[]; named?: TraceNode } {
    let nodes = inNearestProject(all, citing.path);
    const methods = new Set(nodes.map(({ method }) => method));
    if (nodes.length === 1 && !NUMBERED_ANEW.includes(nodes[0]?.method ?? '')) return { nodes };
    for (const documents of this.#hints(citing)) {
      const named = documents.filter(({ method }) => methods.has(method));
      if (named.length === 0) continue;
      const inside = nodes.filter((node) => named.includes(this.of(node)));
      if (inside.length === 0 && NUMBERED_ANEW.includes(named[0]?.method ?? ''))
        return { nodes: [], named: named[0] };
      if (inside.length > 0) nodes = inside;
      if (unique(nodes.map(this.of)).length === 1) break;
    }
    return { nodes };
  }

  /** The surest first: what is stated near the id, then further out, then what the path and the titles let slip. */
  *#hints({ path, passage, at }: Citing): Iterable<readonly TraceNode[]> {
    const { text, place } = passage;
    const lineStart = text.lastIndexOf('\n', at) + 1;
    const qualifier = /([\p{L}\d_.-]+)#$/u.exec(text.slice(Math.max(lineStart, at - 100), at))?.[1];
    if (qualifier) yield this.#byName.get(keyOf(qualifier.replace(/\.md$/, ''))) ?? [];
    yield this.#stated(text.slice(lineStart).split('\n', 1)[0] ?? '');
    yield this.#stated(text);
    const places = closure([place], ({ around }) => (around ? [around] : []));
    for (const each of places) yield this.#statedAt(each);
    yield this.#inPath(path);
    yield unique(places.slice(-2).flatMap(this.#inHeading));
  }

  readonly #stated = memoise((text: string): TraceNode[] =>
    [...text.matchAll(NAMING)].flatMap(([, ...forms]) => {
      const words = wordsOf(forms.join(''));
      return this.#longestAt(words, 0)?.documents ?? [];
    }),
  );

  readonly #statedAt = memoise(({ passages }: Place) =>
    unique(passages.flatMap(({ text, divides }) => (divides ? [] : this.#stated(text)))),
  );

  readonly #inPath = memoise((path: string) => this.#mentioned(path));

  /** Of a file's opening comment only the first line says what is tested. The rest may name anything. */
  readonly #inHeading = memoise(({ passages, around }: Place) => {
    const heading = passages.find(({ isName, divides }) => (around ? isName : !divides));
    return this.#mentioned(/^.*\p{L}.*/mu.exec(heading?.text ?? '')?.[0] ?? '');
  });

  #mentioned(text: string): TraceNode[] {
    const words = wordsOf(text);
    const found: TraceNode[] = [];
    for (let at = 0; at < words.length;) {
      const longest = this.#longestAt(words, at);
      if (longest && !SAYS_NOTHING.test(longest.name)) found.push(...longest.documents);
      at = longest?.end ?? at + 1;
    }
    return unique(found);
  }

  #longestAt(words: readonly string[], from: number) {
    let longest: { name: string; documents: TraceNode[]; end: number } | undefined;
    for (let end = from + 1; end <= words.length; end++) {
      const name = words.slice(from, end).join(' ');
      if (!this.#starts.has(name)) break;
      const documents = this.#byName.get(name);
      if (documents) longest = { name, documents, end };
    }
    return longest;
  }
}

/** In a repository of several packages, a test means the specs of its own. */
function inNearestProject(nodes: readonly TraceNode[], path: string): readonly TraceNode[] {
  const depths = nodes.map(({ file }) => {
    const root = PROJECT.exec(file)?.[1] ?? '';
    return path.startsWith(root) ? root.length : -1;
  });
  const deepest = Math.max(...depths);
  return nodes.filter((_, at) => deepest <= 0 || depths[at] === deepest);
}

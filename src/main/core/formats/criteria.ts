/** What the readers of acceptance criteria share: group ← part-of ← criterion ← verifies ← check. */
import { whyHollow } from '../criteria/hollow';
import { memoiseWeakly } from '../memoise';
import { UNREADABLE, type Finding, type Severity } from '../model/finding';
import type { Link, LinkKind } from '../model/link';
import type { Check, CheckFacts, Method, Position, Role, TraceNode } from '../model/node';
import { oneLine } from '../text/blocks';
import { conflictLine, FINISH_MERGE, MERGE_CONFLICT } from '../text/conflict';
import type { Reading, SourceFile } from './format';
import type { Speller } from './spelling';

type Given = Pick<TraceNode, 'key' | 'id' | 'title' | 'file' | 'line'> & Partial<TraceNode>;
type Place = Position & { id?: string };

/** What a reader can find wrong, by rule. Each is a rule in the reference too. */
export type Problems<Id extends string = string> = Record<
  Id,
  { severity: Severity; requires: string; fix: string }
>;

export const METHOD_NAMES: Record<Method, string> = {
  lyceum: 'Lyceum',
  corpus: 'corpus',
  flow: 'flow',
  yoke: 'yoke',
  'spec-kit': 'spec-kit',
  kiro: 'Kiro',
  openspec: 'OpenSpec',
  markdown: 'Markdown',
  imported: 'Imported requirements',
  mapped: 'Mapped tests',
};

const BLANK_CHECK: CheckFacts = {
  negative: false,
  redHistory: false,
  implementationOriginated: false,
  versions: {},
  objections: [],
  criteria: {},
};

/** Collects what one method's files say. */
export class Gathering<Id extends string> {
  readonly #nodes = new Map<string, TraceNode>();
  readonly #links: Link[] = [];
  readonly #findings: Finding[] = [];
  readonly #files = new Set<string>();

  constructor(
    private readonly method: Method,
    private readonly problems: Problems<Id>,
    private readonly spelt?: Speller,
  ) {}

  /** Takes a file as one of the method's artifacts. False if a failed merge leaves unknown what it says. */
  own(file: SourceFile): boolean {
    this.#files.add(file.path);
    if (!this.isMerged(file)) return false;
    this.add(this.spelt?.(file).findings ?? []);
    return true;
  }

  /** Reports a failed merge in a file that the method reads. */
  isMerged({ path, text }: SourceFile): boolean {
    const line = conflictLine(text);
    if (line) this.unreadable({ file: path, line }, MERGE_CONFLICT, FINISH_MERGE);
    return line === undefined;
  }

  /** A second node of one key stays visible, under a key that has its file. */
  node(role: Role, kind: string, given: Given): TraceNode {
    const first = this.#nodes.get(given.key);
    if (first) {
      const message = `${given.id} is already defined at ${first.file}:${first.line}.`;
      this.#find('duplicate-id', 'error', given, message, 'Give it an id that has never been used.');
    }
    const node: TraceNode = {
      kind,
      role,
      method: this.method,
      scope: '',
      live: true,
      body: '',
      // Wrapping a line anew changes nothing that was proved.
      wording: oneLine(`${given.title} ${given.body ?? ''}`),
      fields: {},
      ...given,
      key: first ? `${given.file}:${given.line}#${given.id}` : given.key,
    };
    this.#nodes.set(node.key, node);
    return node;
  }

  /** A node whose id is unique only within `document`. */
  within(
    document: TraceNode,
    role: Role,
    kind: string,
    given: Omit<Given, 'key' | 'file'> & { file?: string },
    group = document,
  ) {
    const { key, id: scope, file, live } = document;
    const node = this.node(role, kind, { key: `${key}#${given.id}`, scope, file, live, ...given });
    this.link(node, 'part-of', group);
    return node;
  }

  /** Its wording holds how it is checked, so that another command or location makes its results stale. */
  check(kind: string, given: Given, facts: Partial<CheckFacts>): Check {
    const { location, command, manual, hollow = command && whyHollow(command) } = facts;
    const wording = JSON.stringify([location, command?.text, command?.folder, command?.expects, manual]);
    const check = { ...BLANK_CHECK, type: kind, ...facts, hollow };
    return Object.assign(this.node('check', kind, { ...given, wording }), { check });
  }

  /** A check that belongs to one claim, and is named after it: `AC7/test`. */
  checkOf(claim: TraceNode, name: string, title: string, facts: Partial<CheckFacts>, line = claim.line) {
    const { key, id, scope, file, live, body } = claim;
    const given = { key: `${key}/${name}`, id: `${id}/${name}`, title, scope, file, line, live };
    const kind = facts.manual === undefined ? (facts.type ?? 'command') : 'manual';
    const check = this.check(kind, given, { criteria: { pass: body }, ...facts });
    this.link(check, 'verifies', claim);
    return check;
  }

  link(from: TraceNode, kind: LinkKind, to: TraceNode, line = from.line): void {
    this.#links.push({ from: from.key, to: to.key, kind, resolved: true, file: from.file, line });
  }

  dangle(from: TraceNode, kind: LinkKind, to: string, line = from.line): void {
    this.#links.push({ from: from.key, to, kind, resolved: false, file: from.file, line });
    const message = `${from.id} names ${to}, which is not defined.`;
    this.#find('dangling-reference', 'error', { ...from, line }, message, 'Correct the id, or define it.');
  }

  report(rule: Id, at: Place, message: string): void {
    const { severity, fix } = this.problems[rule];
    this.#find(rule, severity, at, message, fix);
  }

  add(findings: readonly Finding[]): void {
    for (const finding of findings) this.#findings.push(finding);
  }

  unreadable(at: Place, why: string, fix = 'Correct that line.'): void {
    this.#files.add(at.file);
    this.#find(UNREADABLE, 'error', at, `${at.file} cannot be read: ${why}.`, fix);
  }

  reading(): Reading {
    return {
      nodes: [...this.#nodes.values()],
      links: this.#links,
      findings: this.#findings,
      artifactFiles: [...this.#files],
      edition: this.#files.size > 0 ? METHOD_NAMES[this.method] : undefined,
    };
  }

  #find(rule: string, severity: Severity, { file, line, id = '' }: Place, message: string, fix: string) {
    this.#findings.push({ rule, severity, message, fix, artifact: id, file, line });
  }
}

/** A root is `''` or ends in a slash, so that it can stand before a path. A folder is what a command runs in. */
export const folderOf = (root: string): string => root.slice(0, -1) || '.';

export const isForeign = (path: string): boolean =>
  /(?:^|\/)(?:node_modules|\.git|\.tracebench)\//.test(path);

/** Parses each file once, for as long as it is unchanged. */
export const perFile = <T>(parse: (file: SourceFile) => T): ((file: SourceFile) => T) => memoiseWeakly(parse);

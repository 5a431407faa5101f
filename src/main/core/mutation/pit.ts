import { SaxesParser } from 'saxes';
import { memoise } from '../memoise';
import { readPitName, splitPitNames } from './pit-names';
import {
  unusableReport,
  type MutantStatus,
  type MutatedFile,
  type MutationReport,
  type ReportedTest,
} from './report';

const STATUSES = new Map<string, MutantStatus>([
  ['KILLED', 'killed'],
  ['TIMED_OUT', 'timeout'],
  ['SURVIVED', 'survived'],
  ['NO_COVERAGE', 'uncovered'],
  ['NON_VIABLE', 'invalid'],
  ['MEMORY_ERROR', 'invalid'],
  ['RUN_ERROR', 'invalid'],
  ['EQUIVALENT', 'ignored'],
  ['NOT_STARTED', 'ignored'],
  ['STARTED', 'ignored'],
]);
const IDENTIFYING = ['mutatedClass', 'mutatedMethod', 'methodDescription', 'mutator', 'index', 'indexes'];
const MUTATION_DEPTH = 2;
const DEEPEST = 100;

/** Reads PIT's `mutations.xml` piece by piece. Throws a `Failure` unless the whole of it is sound. */
export class PitReader {
  readonly #name: string;
  readonly #parser = new SaxesParser();
  readonly #files = new Map<string, MutatedFile>();
  readonly #tests = new Set<ReportedTest>();
  readonly #testNamed = memoise(readPitName);
  /** The names of the open elements. */
  readonly #open: string[] = [];
  /** The text of each child of the open `<mutation>`. */
  readonly #fields = new Map<string, string>();
  #status = '';
  #fullMatrix = false;

  constructor(name: string) {
    this.#name = name;
    this.#parser.on('error', ({ message }) =>
      this.#refuse(`it is not well-formed XML (${message.replace(/^[\d:]+ |\.$/g, '')})`),
    );
    this.#parser.on('doctype', () => this.#refuse('it has a DOCTYPE, which PIT never writes'));
    this.#parser.on('opentag', (tag) => this.#enter(tag.name, tag.attributes.status));
    this.#parser.on('text', (text) => this.#keep(text));
    this.#parser.on('cdata', (text) => this.#keep(text));
    this.#parser.on('closetag', (tag) => {
      if (this.#open.length === MUTATION_DEPTH && tag.name === 'mutation') this.#addMutant();
      this.#open.pop();
    });
  }

  write(chunk: string): void {
    this.#parser.write(chunk);
  }

  end(): MutationReport {
    if (this.#open.length > 0) this.#refuse('it stops before its end');
    this.#parser.close();
    return {
      name: this.#name,
      tool: 'PIT',
      files: [...this.#files.values()],
      tests: [...this.#tests],
      stopsAtFirstKill: !this.#fullMatrix,
    };
  }

  #enter(name: string, status = ''): void {
    const depth = this.#open.push(name);
    if (depth === 1 && name !== 'mutations') this.#refuse(`it starts with <${name}>, not <mutations>`);
    if (depth > DEEPEST) this.#refuse(`it nests over ${DEEPEST} elements deep`);
    if (name === 'killingTests') this.#fullMatrix = true;
    if (depth !== MUTATION_DEPTH) return;
    this.#status = status;
    this.#fields.clear();
  }

  #keep(text: string): void {
    const field = this.#open[MUTATION_DEPTH];
    if (field) this.#fields.set(field, (this.#fields.get(field) ?? '') + text);
  }

  #addMutant(): void {
    const field = (name: string) => this.#fields.get(name)?.trim() ?? '';
    const status = STATUSES.get(this.#status) ?? this.#refuse(`"${this.#status}" is not a status of PIT's`);
    if (!field('sourceFile') || !field('mutatedClass') || !/^\d{1,9}$/.test(field('lineNumber')))
      this.#refuse('a mutation lacks its sourceFile, mutatedClass or lineNumber');

    const tests = (name: string) => splitPitNames(field(name)).map(this.#testNamed);
    const killedBy = [...tests('killingTest'), ...tests('killingTests')];
    const passedBy = tests('succeedingTests');
    const decided = new Set([...killedBy, ...passedBy]);
    const undecidedFor = tests('coveringTests').filter((test) => !decided.has(test));
    for (const test of [...decided, ...undecidedFor]) this.#tests.add(test);

    this.#fileOf(field('mutatedClass'), field('sourceFile')).mutants.push({
      identity: [...IDENTIFYING, 'lineNumber', 'description'].map(field).join('\n'),
      change: {
        line: Math.max(1, Number(field('lineNumber'))),
        mutator: field('mutator').replace(/^.*\./s, ''),
        description: field('description') || undefined,
      },
      status,
      killedBy: status === 'killed' ? killedBy : [],
      passedBy,
      undecidedFor,
    });
  }

  #fileOf(mutatedClass: string, sourceFile: string): MutatedFile {
    const packages = mutatedClass.split('.').slice(0, -1);
    const path = [...packages, sourceFile].join('/');
    const file = this.#files.get(path) ?? { path, namespace: packages.join('.'), mutants: [] };
    this.#files.set(path, file);
    return file;
  }

  #refuse(reason: string): never {
    throw unusableReport(this.#name, reason, this.#parser.line);
  }
}

import { z } from 'zod';
import { refuseConflict } from '../text/conflict';
import {
  unusableReport,
  type MutantStatus,
  type MutationReport,
  type ReportedFile,
  type ReportedMutant,
  type ReportedTest,
} from './report';

const STATUSES = {
  Killed: 'killed',
  Timeout: 'timeout',
  Survived: 'survived',
  NoCoverage: 'uncovered',
  CompileError: 'invalid',
  RuntimeError: 'invalid',
  Ignored: 'ignored',
  Pending: 'ignored',
} as const satisfies Record<string, MutantStatus>;

// Some ports write null for what the schema leaves out, and numbers for ids.
const id = z.union([z.string(), z.number()]).transform(String);
const position = z.object({ line: z.int().min(1), column: z.int().min(0) });
const mutantSchema = z.object({
  mutatorName: z.string(),
  status: z.enum(Object.keys(STATUSES) as (keyof typeof STATUSES)[]),
  location: z.object({ start: position, end: position }),
  replacement: z.string().nullish(),
  description: z.string().nullish(),
  killedBy: z.array(id).nullish(),
  coveredBy: z.array(id).nullish(),
  testsCompleted: z.number().nullish(),
});
const testFileSchema = z.object({
  source: z.string().nullish(),
  tests: z.array(z.object({ id, name: z.string() })),
});
const reportSchema = z.object({
  schemaVersion: id.refine((version) => /^[12](?:\.|$)/.test(version)),
  files: z.record(z.string(), z.object({ source: z.string().nullish(), mutants: z.array(mutantSchema) })),
  testFiles: z.record(z.string(), testFileSchema).nullish(),
  projectRoot: z.string().nullish(),
  framework: z.object({ name: z.string(), version: z.string().nullish() }).nullish(),
  config: z.record(z.string(), z.unknown()).nullish(),
});

/** Reads the mutation-testing-report JSON, versions 1 and 2, which Stryker and its ports write. */
export function readStrykerReport(name: string, text: string): MutationReport {
  const { files, testFiles, projectRoot, framework, config } = parse(name, text);
  // The command runner reports the whole suite as one test.
  const tests = testsById(name, config?.testRunner === 'command' ? {} : (testFiles ?? {}));
  const stopsAtFirstKill = config?.disableBail !== true;
  return {
    name,
    tool: framework ? [framework.name, framework.version].filter(Boolean).join(' ') : 'Stryker',
    root: projectRoot ?? undefined,
    files: Object.entries(files).map(([path, { source, mutants }]) => ({
      ...reportedFile(path, source),
      mutants: mutants.map((mutant) => toMutant(mutant, tests, stopsAtFirstKill)),
    })),
    tests: [...tests.values()],
    stopsAtFirstKill,
  };
}

function parse(name: string, text: string): z.infer<typeof reportSchema> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    refuseConflict(name, text);
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = offset === undefined ? undefined : text.slice(0, Number(offset)).split('\n').length;
    throw unusableReport(name, 'it is not complete, valid JSON', line);
  }
  const { data, error } = reportSchema.safeParse(json);
  if (data) return data;
  const field = error.issues[0]?.path.join('.') ?? '';
  throw unusableReport(name, `it is not a mutation report of schema 1 or 2 ("${field}" is missing or wrong)`);
}

function reportedFile(path: string, source: string | null | undefined): ReportedFile {
  return { path, source: source ? source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') : undefined };
}

function testsById(report: string, testFiles: Record<string, z.infer<typeof testFileSchema>>) {
  const tests = new Map<string, ReportedTest>();
  for (const [key, { source, tests: listed }] of Object.entries(testFiles)) {
    // The key is a path, a class name, or empty when the runner knows neither.
    const file = /[\\/]|\.(?:[cm]?[jt]sx?|cs)$/.test(key) || source ? reportedFile(key, source) : undefined;
    for (const { id, name } of listed) {
      if (tests.has(id)) throw unusableReport(report, `two of its tests have the id "${id}"`);
      const owner = key.endsWith('.cs') ? /^([^\s([]+)\./.exec(name)?.[1] : file ? '' : key;
      tests.set(id, { name, classname: owner ?? '', file });
    }
  }
  return tests;
}

function toMutant(
  mutant: z.infer<typeof mutantSchema>,
  tests: ReadonlyMap<string, ReportedTest>,
  stopsAtFirstKill: boolean,
): ReportedMutant {
  const { mutatorName: mutator, location, replacement, description, testsCompleted } = mutant;
  const named = (ids?: string[] | null) => (ids ?? []).flatMap((each) => tests.get(each) ?? []);
  const status = STATUSES[mutant.status];
  const covering = named(mutant.coveredBy);
  const killedBy = status === 'killed' ? named(mutant.killedBy) : [];
  const rest = covering.filter((test) => !killedBy.includes(test));
  const ranToTheEnd = status === 'survived' || (killedBy.length > 0 && !stopsAtFirstKill);
  const allRan = ranToTheEnd && (testsCompleted ?? covering.length) >= covering.length;
  const { start, end } = location;
  return {
    identity: JSON.stringify([start, end, mutator, replacement, description]),
    change: {
      line: start.line,
      span: { column: start.column, endLine: end.line, endColumn: end.column },
      mutator,
      replacement: replacement ?? undefined,
      description: description ?? undefined,
    },
    status,
    killedBy,
    passedBy: allRan ? rest : [],
    undecidedFor: allRan ? [] : rest,
  };
}

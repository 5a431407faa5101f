import { Failure } from '../failure';
import type { SourceFile } from '../formats/format';
import type { Fields } from '../model/node';
import { refuseConflict } from '../text/conflict';
import { parseDuration } from '../text/duration';
import { asText, fieldName, flagAt, isMap, listAt, textAt, valueAt } from '../text/fields';
import { splitFrontMatter } from '../text/front-matter';
import { lineOfField, parseYaml } from '../text/yaml';
import type { Environment, TestingPlan } from './types';

export type Refuse = (field: (string | number)[], message: string, next: string) => never;

export const DEFAULT_TIMEOUT_MS = 15 * 60_000;
const LEAVES_FOLDER = /(?:^!?|[{,(|])(?:\/|~\/|[a-z]:)|(?:^!?|[/{,(|])\.\.(?:$|[/},)|])/i;

/** Reads the front matter of TESTING.md. Keys that it does not know are left to other tools. */
export function readTestingPlan({ path, text }: SourceFile): TestingPlan {
  const invalid = (line: number, message: string, next: string) =>
    new Failure('invalid-file', message, next, { file: path, line });

  refuseConflict(path, text);
  const head = splitFrontMatter(text);
  if (!head)
    throw invalid(
      1,
      'The file has no front matter, or never closes it.',
      'Start it with three lines: `---`, `suite: <your test command>` and `---`.',
    );
  const parsed = parseYaml(head.yaml, head.yamlLine);
  if (!parsed.ok)
    throw invalid(
      parsed.line,
      `The front matter is not valid YAML: ${parsed.message}.`,
      'Correct that line. Put a command in quotes if it holds `: `, and a glob if it starts with `*`.',
    );

  return planFrom(parsed.fields, (field, message, next) => {
    throw invalid(lineOfField(head.yaml, field, head.yamlLine), message, next);
  });
}

export function planFrom(fields: Fields, refuse: Refuse): TestingPlan {
  if (valueAt(fields, 'suites'))
    refuse(
      ['suites'],
      '`suites` is not read here, so they would never run.',
      'Move it to the top level of tracebench.yaml.',
    );
  return {
    suite:
      readCommand(fields, 'suite', refuse) ??
      refuse(
        ['suite'],
        '`suite` is missing or empty.',
        'Set it to the command that runs all tests, such as `suite: npm test`.',
      ),
    single: readSingle(fields, refuse),
    subsets: readSubsets(fields, refuse),
    install: readCommand(fields, 'install', refuse),
    setup: readCommand(fields, 'setup', refuse) ?? readCommand(fields, 'set-up', refuse),
    preflight: readCommand(fields, 'preflight', refuse) ?? readCommand(fields, 'pre-flight', refuse),
    environments: readEnvironments(fields, refuse),
    reports: readReports(fields, 'reports', refuse),
    testFiles: readGlobs(fields, 'test_files', refuse),
    timeoutMs: readDuration(fields, 'timeout', refuse) ?? DEFAULT_TIMEOUT_MS,
    tidy: flagAt(fields, 'tidy'),
    evals: readEvals(fields, refuse),
  };
}

/** The refusal for the fields under a key. */
export const under =
  (refuse: Refuse, ...parents: (string | number)[]): Refuse =>
  (field, message, next) =>
    refuse([...parents, ...field], message, next);

/** For a map that no other tool reads: there, a misspelt key would silently change what runs. */
export function refuseUnknownKeys(fields: Fields, known: readonly string[], refuse: Refuse): void {
  const unknown = Object.keys(fields).find(
    (key) => !known.some((each) => fieldName(each) === fieldName(key)),
  );
  if (unknown !== undefined)
    refuse([unknown], `\`${unknown}\` is not a setting here.`, `Use one of: ${known.join(', ')}.`);
}

export function readCommand(fields: Fields, key: string, refuse: Refuse): string | undefined {
  const value = valueAt(fields, key) ?? '';
  if (typeof value === 'string') return asText(value);
  return refuse(
    [key],
    `\`${key}\` must be one command.`,
    'Write it as text, in quotes if it starts with `[` or `{`. Join several commands with `&&`.',
  );
}

function readSingle(fields: Fields, refuse: Refuse): string | undefined {
  const single = readCommand(fields, 'single', refuse);
  if (single === undefined || /\{(?:name|pattern|file)\}/.test(single)) return single;
  return refuse(
    ['single'],
    '`single` does not hold {name}, {pattern} or {file}.',
    "Put {name} where the test's name goes, as in `single: pytest -k {name}`.",
  );
}

function readSubsets(fields: Fields, refuse: Refuse): Record<string, string> {
  const subsets = valueAt(fields, 'subsets') ?? {};
  const next = 'Under `subsets`, write one indented `name: command` on each line.';
  if (!isMap(subsets)) return refuse(['subsets'], '`subsets` must map names to commands.', next);
  return Object.fromEntries(
    Object.entries(subsets).map(([name, command]) => [
      name,
      asText(command) ?? refuse(['subsets', name], `The subset "${name}" has no command.`, next),
    ]),
  );
}

function readEnvironments(fields: Fields, refuse: Refuse): Record<string, Environment> {
  const environments = valueAt(fields, 'environments') ?? {};
  const next = 'Under each name, write any of `url`, `up`, `reset`, `seed` and `down`.';
  if (!isMap(environments))
    return refuse(['environments'], '`environments` must map names to their settings.', next);
  return Object.fromEntries(
    Object.entries(environments).map(([name, given]) => {
      const own = given ?? {};
      if (!isMap(own)) return refuse(['environments', name], `The environment "${name}" is not a map.`, next);
      const [up, reset, seed, down] = ['up', 'reset', 'seed', 'down'].map((step) =>
        readCommand(own, step, under(refuse, 'environments', name)),
      );
      return [name, { url: textAt(own, 'url'), up, reset, seed, down }];
    }),
  );
}

/** `triggers` and `every` stand under `evals`, or beside `evals: true`. */
function readEvals(fields: Fields, refuse: Refuse): TestingPlan['evals'] {
  const evals = valueAt(fields, 'evals') ?? undefined;
  const scheduleIn = (map: Fields, own: Refuse) => ({
    triggers: readGlobs(map, 'triggers', own),
    everyMs: readDuration(map, 'every', own),
  });
  if (isMap(evals)) {
    refuseUnknownKeys(evals, ['triggers', 'every'], under(refuse, 'evals'));
    return scheduleIn(evals, under(refuse, 'evals'));
  }
  const flag = flagAt(fields, 'evals');
  if (evals === undefined || flag !== undefined) return flag ? scheduleIn(fields, refuse) : undefined;
  return refuse(
    ['evals'],
    '`evals` is not understood.',
    'Write `evals: true`, or give `triggers` and `every` under it.',
  );
}

export function readReports(fields: Fields, key: string, refuse: Refuse): string[] {
  const globs = readGlobs(fields, key, refuse);
  const index = globs.findIndex((glob) => LEAVES_FOLDER.test(glob));
  if (index < 0) return globs;
  return refuse(
    [key, index],
    `The report "${globs[index] ?? ''}" is outside the folder that its command runs in.`,
    'Have the runner write it inside the folder, and give a relative path such as `reports/*.xml`.',
  );
}

function readGlobs(fields: Fields, key: string, refuse: Refuse): string[] {
  return listAt(fields, key.replace('_', '-')).flatMap((entry, index) => {
    if (typeof entry === 'string' || entry === null) return asText(entry)?.replaceAll('\\', '/') ?? [];
    return refuse([key, index], `\`${key}\` must be a glob or a list of globs.`, 'Put each glob in quotes.');
  });
}

export function readDuration(fields: Fields, key: string, refuse: Refuse): number | undefined {
  const value = valueAt(fields, key) ?? undefined;
  if (value === undefined) return undefined;
  return (
    parseDuration(asText(value) ?? '') ??
    refuse([key], `\`${key}\` is not a length of time above zero.`, 'Write it like `90s`, `15m` or `1h30m`.')
  );
}

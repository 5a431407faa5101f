import { Failure } from './failure';
import type { SourceFile } from './formats/format';
import { readIdSettings, type IdSetting } from './formats/markdown-ids/settings';
import type { Fields } from './model/node';
import type { Refuse } from './testing/plan';
import {
  readGenerator,
  readSuiteSettings,
  readTool,
  type Generator,
  type SuiteSetting,
  type Tool,
} from './testing/settings';
import { refuseConflict } from './text/conflict';
import { flagAt, textAt, textsAt, valueAt } from './text/fields';
import { lineOfField, parseYaml } from './text/yaml';
import { parseDuration } from './text/duration';

export const SETTINGS_FILE = 'tracebench.yaml';

export interface Settings {
  /** Further repositories, as written, each with its line. */
  repositories: { path: string; line: number }[];
  /** Names or e-mail addresses that may write `last-run`, beside any author whose name ends in `[bot]`. */
  runners: string[];
  spotCheckSize: number;
  spotCheckIntervalMs: number;
  /** The least `coverage-percent` that `check --ci` accepts. */
  coverageThreshold?: number;
  coverageThresholdLine?: number;
  /** The model that writes the requirements, which may not generate acceptance tests. */
  primaryModel?: string;
  /** Beside that of TESTING.md. */
  suites: SuiteSetting[];
  mutation?: Tool;
  judge?: Tool;
  generator?: Generator;
  /** Markdown whose headings, bullets or rows carry ids. */
  requirements: IdSetting[];
  /** QG-2 takes a replay in place of a red history, which departs from the standard. */
  acceptReplay: boolean;
}

/** RENAR §9.14.2 lets a project raise this, not lower it. */
const LEAST_SPOT_CHECK = 5;
const FORTNIGHT_MS = 14 * 86_400_000;

export const DEFAULT_SETTINGS: Settings = {
  repositories: [],
  runners: [],
  spotCheckSize: LEAST_SPOT_CHECK,
  spotCheckIntervalMs: FORTNIGHT_MS,
  suites: [],
  requirements: [],
  acceptReplay: false,
};

export function settingsFields({ path: file, text }: SourceFile): Fields {
  refuseConflict(file, text);
  const parsed = parseYaml(text);
  if (!parsed.ok)
    throw new Failure('invalid-file', `${file} is not valid YAML: ${parsed.message}.`, 'Correct that line.', {
      file,
      line: parsed.line,
    });
  return parsed.fields;
}

export function readSettings(source: SourceFile): Settings {
  const { path: file, text } = source;
  const fields = settingsFields(source);
  const refuse = (field: string, problem: string, next: string) =>
    new Failure('invalid-file', `"${field}" ${problem}.`, next, { file, line: lineOfField(text, [field]) });

  const version = textAt(fields, 'version') ?? '1';
  if (Number(version) !== 1)
    throw refuse('version', `is ${version}, and this Tracebench reads version 1`, 'Update Tracebench.');

  const sizeGiven = valueAt(fields, 'spot-check.size') ?? undefined;
  const spotCheckSize =
    sizeGiven === undefined ? LEAST_SPOT_CHECK : Number(textAt(fields, 'spot-check.size'));
  if (!Number.isInteger(spotCheckSize) || spotCheckSize < LEAST_SPOT_CHECK)
    throw refuse(
      'spot-check.size',
      `must be a whole number, ${LEAST_SPOT_CHECK} or more`,
      'Raise it or remove it.',
    );

  // A bare number means days here, since nobody spot-checks by the second.
  const interval = textAt(fields, 'spot-check.interval')?.replace(/^(\d+)(?:\s?d(?:ays?)?)?$/i, '$1d');
  const spotCheckIntervalMs = interval === undefined ? FORTNIGHT_MS : parseDuration(interval);
  if (spotCheckIntervalMs === undefined)
    throw refuse('spot-check.interval', 'is not a length of time', 'Write it as 14d, for example.');

  const threshold = textAt(fields, 'coverage.threshold')?.replace(/(?<!\s)\s*%$/, '');
  const hasThreshold = (valueAt(fields, 'coverage.threshold') ?? undefined) !== undefined;
  if (hasThreshold && !(Number(threshold) >= 0 && Number(threshold) <= 100))
    throw refuse('coverage.threshold', 'must be a percentage from 0 to 100', 'Write it as 80, for example.');

  const listIn = (field: string) => {
    const texts = textsAt(fields, field);
    if (texts.length < [valueAt(fields, field) ?? []].flat().length)
      throw refuse(field, 'must be a list of plain texts', 'Write one entry a line, each after "- ".');
    return texts;
  };
  const acceptReplay = flagAt(fields, 'red-history.accept-replay');
  if (acceptReplay === undefined && valueAt(fields, 'red-history.accept-replay'))
    throw refuse('red-history.accept-replay', 'must be true or false', 'Correct it or remove it.');

  const lineOf = (field: (string | number)[]) => lineOfField(text, field);
  const refuseAt: Refuse = (field, message, next) => {
    throw new Failure('invalid-file', message, next, { file, line: lineOf(field) });
  };
  return {
    repositories: listIn('repositories').map((path, at) => ({
      path,
      line: lineOfField(text, ['repositories', at]),
    })),
    runners: listIn('runners'),
    spotCheckSize,
    spotCheckIntervalMs,
    coverageThreshold: hasThreshold ? Number(threshold) : undefined,
    coverageThresholdLine: hasThreshold ? lineOfField(text, ['coverage.threshold']) : undefined,
    primaryModel: textAt(fields, 'primary-model'),
    suites: readSuiteSettings(fields, refuseAt, lineOf),
    mutation: readTool(fields, 'mutation', refuseAt),
    judge: readTool(fields, 'judge', refuseAt),
    generator: readGenerator(fields, refuseAt),
    requirements: readIdSettings(fields, refuseAt, lineOf),
    acceptReplay: acceptReplay ?? false,
  };
}

export const isRunner = (author: { name: string; email: string }, { runners }: Settings): boolean =>
  author.name.endsWith('[bot]') || runners.includes(author.name) || runners.includes(author.email);

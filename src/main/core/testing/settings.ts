/** The commands that `tracebench.yaml` may add to those of TESTING.md. */
import type { Fields, FieldValue } from '../model/node';
import { asText, isMap, textAt, valueAt } from '../text/fields';
import { pathSegments } from './location';
import {
  planFrom,
  readCommand,
  readDuration,
  readReports,
  refuseUnknownKeys,
  under,
  type Refuse,
} from './plan';
import type { TestingPlan } from './types';

const TOOL_TIMEOUT_MS = 2 * 3_600_000;
const TOOL_KEYS = ['command', 'folder', 'reports', 'report', 'timeout'];
const GENERATOR_KEYS = ['command', 'script', 'vendor', 'model', 'timeout'];
const SUITE_KEYS =
  `name folder suite single subsets reports test_files install setup set-up preflight pre-flight
  environments timeout tidy evals triggers every`.split(/\s+/);

export interface SuiteSetting {
  name: string;
  folder: string;
  line: number;
  /** Absent when the folder's own TESTING.md holds it. */
  plan?: TestingPlan;
}

/** A mutation tester or a judge. */
export interface Tool {
  command?: string;
  /** Where it runs, relative to the workspace. */
  folder: string;
  /** Globs of what it writes, relative to its folder. */
  reports: string[];
  timeoutMs: number;
}

/** What writes acceptance tests from the contract alone. Without a command, it only names the model for imports. */
export interface Generator {
  command?: string;
  /** A file of the workspace. The command gets a copy of it in place of `{script}`. */
  script?: string;
  vendor?: string;
  model?: string;
  timeoutMs: number;
}

export const SCRIPT = '{script}';

type Path = (string | number)[];

/** `suites` is a list or a map by name. Each entry is a folder, or the keys of TESTING.md with a `folder`. */
export function readSuiteSettings(fields: Fields, refuse: Refuse, lineOf: (field: Path) => number) {
  const given = valueAt(fields, 'suites') ?? [];
  const entries = isMap(given) ? Object.entries(given) : [...[given].flat().entries()];
  return entries.map(([key, entry]): SuiteSetting => {
    const own = under(refuse, 'suites', key);
    const written = isMap(entry) ? entry : { folder: entry ?? null };
    refuseUnknownKeys(written, SUITE_KEYS, own);
    const folder = readFolder(written, own);
    const hasPlan = Object.keys(written).some((field) => !/^(?:name|folder)$/i.test(field));
    return {
      name: textAt(written, 'name') ?? (typeof key === 'string' ? key : folder),
      folder,
      line: lineOf(['suites', key]),
      plan: hasPlan ? planFrom(written, own) : undefined,
    };
  });
}

export function readTool(fields: Fields, key: string, refuse: Refuse): Tool | undefined {
  const given = valueAt(fields, key) ?? undefined;
  if (given === undefined) return undefined;
  const written = isMap(given) ? given : { command: given };
  const own = under(refuse, key);
  refuseUnknownKeys(written, TOOL_KEYS, own);
  return {
    command: readCommand(written, 'command', own),
    folder: readFolder(written, own),
    reports: ['reports', 'report'].flatMap((spelling) => readReports(written, spelling, own)),
    timeoutMs: readDuration(written, 'timeout', own) ?? TOOL_TIMEOUT_MS,
  };
}

export function readGenerator(fields: Fields, refuse: Refuse): Generator | undefined {
  const given = valueAt(fields, 'generator') ?? undefined;
  if (given === undefined) return undefined;
  const written = isMap(given) ? given : { command: given };
  const own = under(refuse, 'generator');
  refuseUnknownKeys(written, GENERATOR_KEYS, own);
  const command = readCommand(written, 'command', own);
  const script = textAt(written, 'script')?.replaceAll('\\', '/').replace(/^\.\//, '');
  if (Boolean(script) !== Boolean(command?.includes(SCRIPT)))
    own(
      [script ? 'script' : 'command'],
      script
        ? `\`command\` does not hold ${SCRIPT}.`
        : `\`command\` holds ${SCRIPT}, but there is no \`script\`.`,
      `Give both, as in \`command: node ${SCRIPT}\` and \`script: tools/generate.mjs\`.`,
    );
  return {
    command,
    script,
    vendor: textAt(written, 'vendor'),
    model: textAt(written, 'model'),
    timeoutMs: readDuration(written, 'timeout', own) ?? TOOL_TIMEOUT_MS,
  };
}

/** As the user is shown it, and approves it. */
export const generatorLine = ({ command, script = '' }: Generator): string | undefined =>
  command?.replaceAll(SCRIPT, () => script);

function readFolder(fields: Fields, refuse: Refuse): string {
  const given: FieldValue = valueAt(fields, 'folder') ?? '.';
  const folder = asText(given);
  if (folder !== undefined && !/^(?:[\\/~]|[a-z]:)/i.test(folder))
    return pathSegments(folder).join('/') || '.';
  return refuse(['folder'], '`folder` must be a relative path.', 'Write it from the folder of this file.');
}

import type { Fields } from '../../model/node';
import { under } from '../../text/blocks';
import { textAt, valueAt, wordAt } from '../../text/fields';
import { splitFrontMatter } from '../../text/front-matter';
import { joinLines, scanLines } from '../../text/markdown';
import { withPlainIndents } from '../../text/spaces';
import { parseYaml } from '../../text/yaml';
import { perFile } from '../criteria';

export interface Sensor {
  file: string;
  /** Absent when it is inferential, and so takes a judgement. */
  command?: string;
  rubric: string;
  /** Why it cannot be used. */
  fault?: string;
  /** Why yoke would not call it ready, though it can be run. */
  remarks: string[];
}

const SECTIONS = ['How to run', 'Known issues', 'Frequent errors'];
const LEGACY_KEYS = ['class', 'tier', 'applies-to', 'runs'];

/** Real commands are often not valid YAML, or are cut at a `#`. The rest of the line is what is meant. */
export const quotingCommands = (yaml: string): string =>
  withPlainIndents(yaml).replace(
    /^([ \t]*command:)[ \t]+(?![|>][+-]?\s*$|'.*'\s*$|".*"\s*$)(\S.*)$/gim,
    (_, key: string, rest: string) => `${key} ${JSON.stringify(rest.trim())}`,
  );

export const sensorIn = perFile(({ path: file, text }): Sensor => {
  const head = splitFrontMatter(text);
  const attempts = head ? [quotingCommands(head.yaml), head.yaml].map((yaml) => parseYaml(yaml)) : [];
  const parsed = attempts.find(({ ok }) => ok) ?? attempts[0];
  if (!parsed?.ok)
    return {
      file,
      rubric: '',
      remarks: [],
      fault: parsed ? `is not valid YAML: ${parsed.message}` : 'has no front matter',
    };

  const { fields } = parsed;
  const lines = scanLines(head?.body ?? '');
  const section = (title: string) => joinLines(under(lines, new RegExp(`^${title}$`, 'i')));
  const isInferential = wordAt(fields, 'type') === 'inferential';
  const isAtLeast = (key: string, least: number) => Number(textAt(fields, key) ?? NaN) >= least;
  return {
    file,
    command: isInferential ? undefined : textAt(fields, 'command'),
    rubric: section('Rubric') || section('How to run'),
    fault: faultOf(fields),
    remarks: [
      ...[...SECTIONS, ...(isInferential ? ['Calibration'] : [])].flatMap((title) =>
        section(title) ? [] : `has nothing under "${title}"`,
      ),
      ...LEGACY_KEYS.flatMap((key) =>
        valueAt(fields, key) === undefined ? [] : `has the old key ${key.replace('-', '_')}`,
      ),
      ...(isAtLeast('token-cost', 0) ? [] : ['has no token_cost of 0 or more']),
      ...(isAtLeast('time-cost', 1) ? [] : ['has no time_cost of 1 or more']),
    ],
  };
});

function faultOf(fields: Fields): string | undefined {
  const type = wordAt(fields, 'type');
  const [command, agent] = ['command', 'agent'].map((key) => textAt(fields, key));
  if (command && agent) return 'has both a command and an agent';
  if (type === 'computational') return command ? undefined : 'is computational, and has no command';
  if (type === 'inferential') return agent ? undefined : 'is inferential, and has no agent';
  return 'is neither computational nor inferential';
}

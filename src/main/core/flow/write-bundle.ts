import {
  commandIn,
  entriesIn,
  FIELD_NAMES,
  FIELDS,
  type Entry,
  type Field,
  type Layout,
} from '../formats/flow/bundle';
import { allNotPromised, type FlowCriterion, type Issue } from '../formats/flow/issues';
import { asCode, fenced } from '../text/blocks';
import { scanLines } from '../text/markdown';
import { isNone, type Screenshot } from './completeness';

export type Values = Partial<Record<Field, string>>;

export interface Heading {
  at: string;
  branch?: string;
}

const startOf = ({ name }: Issue, { at, branch }: Heading) =>
  `## Evidence Bundle for ${name.replace(/^issue-(\d+)$/, 'Issue #$1')}\n\nGenerated: ${at}\n${branch ? `Branch: ${branch}\n` : ''}`;

/** What the plan and a run give of an entry. What is there already stays unless it says something else. */
export function plannedValues(issue: Issue, criterion: FlowCriterion, output?: string): Values {
  const { type, command, entry } = criterion;
  const fences = entry?.layout === 'headings' || command?.text.includes('\n');
  const isWritten = commandIn(entry?.fields.command?.text) === command?.text;
  const promises = allNotPromised(issue, criterion);
  const lacksPromises = promises.some(
    (text) => !entry?.fields.notPromised?.text.replace(/\s+/g, ' ').includes(text),
  );
  return {
    type: entry?.fields.type?.text === type ? undefined : type,
    command: command && !isWritten ? (fences ? fenced(command.text, 'sh') : asCode(command.text)) : undefined,
    output: output === undefined ? undefined : fenced(output || '(no output, exit code as expected)'),
    notPromised: lacksPromises ? promises.map((text) => `- ${text}`).join('\n') : undefined,
  };
}

export function withScreenshot(
  before: string | undefined,
  { viewport, path, result, observed }: Required<Screenshot>,
) {
  const others = (isNone(before) ? '' : (before ?? ''))
    .split(/^(?=\W*Viewport:)/im)
    .filter((block) => block.trim() && !block.includes(`Screenshot: ${path}\n`));
  const own = `Viewport: ${viewport}\nScreenshot: ${path}\nResult: ${result}\nObserved: ${observed}`;
  return [...others.map((block) => block.trim()), own].join('\n\n');
}

/** The bundle with these values set, in its own layout. Every other line stays as it is. */
export function withValues(
  issue: Issue,
  valuesOf: (criterion: FlowCriterion) => Values,
  heading: Heading,
): string {
  let text = issue.files.evidence?.text ?? startOf(issue, heading);
  const entryOf = (number: number) => entriesIn({ path: '', text }).find((one) => one.number === number);
  for (const criterion of issue.criteria) {
    const isNew = !entryOf(criterion.number);
    if (isNew) text = withEntry(text, criterion);
    const values = {
      ...(isNew && { notTested: '', limitations: '', negative: '' }),
      ...defined(valuesOf(criterion)),
    };
    for (const field of FIELD_NAMES) {
      const [entry, value] = [entryOf(criterion.number), values[field]];
      if (entry && value !== undefined && value !== entry.fields[field]?.text)
        text = withField(text, entry, field, value);
    }
  }
  return text === issue.files.evidence?.text
    ? text
    : text.replace(/^(\**Generated:\** ).*$/m, `$1${heading.at}`);
}

const defined = (values: Values): Values =>
  Object.fromEntries(Object.entries<string | undefined>(values).filter(([, value]) => value !== undefined));

function withEntry(text: string, { number, text: wording }: FlowCriterion): string {
  const last = entriesIn({ path: '', text }).at(-1);
  const title = `${'#'.repeat(last?.level ?? 3)} Criterion ${number}: ${wording}`;
  return last ? spliced(text, last.end, last.end, ['', title]) : `${text.trimEnd()}\n\n${title}\n`;
}

function withField(text: string, entry: Entry, field: Field, value: string): string {
  const lines = fieldLines(field, value, entry.layout, entry.level);
  const old = entry.fields[field];
  if (old) return spliced(text, old.line - 1, old.end, lines);
  const earlier = FIELD_NAMES.slice(0, FIELD_NAMES.indexOf(field)).map(
    (name) => entry.fields[name]?.end ?? 0,
  );
  const after = Math.max(entry.line, ...earlier);
  return spliced(text, after, after, entry.layout === 'headings' ? ['', ...lines] : lines);
}

function fieldLines(field: Field, value: string, layout: Layout, level: number): string[] {
  const lines = asText(value);
  const names: { heading: string; bullet?: string } = FIELDS[field];
  if (layout === 'headings')
    return [`${'#'.repeat(level + 1)} ${names.heading}`, ...(value ? ['', ...lines] : [])];
  const label = `- **${names.bullet ?? names.heading}**:`;
  const isShort = lines.length === 1 && !/^[-*+] /.test(value);
  return isShort ? [`${label} ${value}`.trimEnd()] : [label, ...lines.map((line) => `  ${line}`.trimEnd())];
}

/** An answer cannot open a section, nor leave a fence or a comment open for the rest of the file. */
function asText(value: string): string[] {
  const lines = scanLines(`${value}\n`);
  if (lines.at(-1)?.inert) return fenced(value).split('\n');
  const written = value.split('\n');
  return written.map((line, at) =>
    !lines[at]?.inert && /^\s*(?:#|[-=]{3,}\s*$)/.test(line) ? `\\${line.trim()}` : line,
  );
}

function spliced(text: string, from: number, to: number, lines: string[]): string {
  const all = text.split('\n');
  return [...all.slice(0, from), ...lines, ...all.slice(to)].join('\n');
}

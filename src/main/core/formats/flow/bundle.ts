/** The evidence bundle, in its two layouts: fields as bold bullets, or as headings. */
import { codeSpans, partsOf } from '../../text/blocks';
import { joinLines, plainText, scanLines, type Line } from '../../text/markdown';
import { withPlainSpaces } from '../../text/spaces';
import { perFile } from '../criteria';

/** In the order in which they are written. */
export const FIELDS = {
  type: { heading: 'Type', spelt: /^(?:verification )?type$/i },
  command: { heading: 'Verification command', spelt: /^verification command$/i },
  output: { heading: 'Output', bullet: 'Evidence', spelt: /^(?:output|evidence)$/i },
  visual: { heading: 'Visual analysis', bullet: 'Screenshot', spelt: /^(?:visual analysis|screenshots?)$/i },
  notPromised: {
    heading: 'Does NOT promise',
    bullet: 'What the criterion does NOT promise',
    spelt: /does not promise$/i,
  },
  tested: { heading: 'What was tested', spelt: /^what was tested$/i },
  notTested: { heading: 'What was NOT tested', spelt: /^what was not tested$/i },
  limitations: { heading: 'Known limitations of this evidence', spelt: /^known limitations/i },
  negative: { heading: 'Negative/adversarial cases covered', spelt: /^negative ?\/ ?adversarial/i },
  inputs: { heading: 'Test inputs and expected values', spelt: /^test inputs/i },
  risks: { heading: 'Risk map coverage', spelt: /^risk map/i },
} as const;

export type Field = keyof typeof FIELDS;
export type Layout = 'bullets' | 'headings';
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

export interface Entry {
  number: number;
  text: string;
  line: number;
  /** Its last line that is not blank. */
  end: number;
  level: number;
  layout: Layout;
  fields: Partial<Record<Field, { text: string; line: number; end: number }>>;
}

const CRITERION = /^Criterion (\d+)\s*[:.—–-]\s*(.*)$/i;
const BOLD_BULLET = /^[-*] \*\*([^*]+?):?\*\*:?\s*(.*)$/;
const LABELLED_BULLET = /^[-*] \*\*[^*]+(?::\*\*|\*\*:)/;
const PROSE = /^(?![-*+] |\d+[.)] |[\s|]|`{3}|~{3}|Viewport:)./;

export const entriesIn = perFile(({ text }): Entry[] =>
  partsOf(scanLines(withPlainSpaces(text)), CRITERION).map(({ title, line, level, lines }) => {
    const [, number = '', own = ''] = CRITERION.exec(title) ?? CRITERION.exec(plainText(title)) ?? [];
    const isHeaded = lines.some(({ heading }) => heading && fieldCalled(heading.text));
    const layout = isHeaded || (level === 2 && !lines.some(bulletAt)) ? 'headings' : 'bullets';
    const fields = fieldsIn(lines, layout, level);
    return { number: Number(number), text: own, line, end: lastOf(lines) ?? line, level, layout, fields };
  }),
);

const fieldCalled = (title: string) => FIELD_NAMES.find((name) => FIELDS[name].spelt.test(plainText(title)));

const lastOf = (lines: Line[]) => lines.findLast(({ text }) => text && text !== '---')?.number;

function bulletAt({ text, inert }: Line) {
  const [, title = '', rest = ''] = (inert ? undefined : BOLD_BULLET.exec(text)) ?? [];
  return fieldCalled(title) && { title, rest };
}

function fieldsIn(lines: Line[], layout: Layout, level: number): Entry['fields'] {
  const starts = lines.flatMap((line, at) => {
    const isHeading = line.heading?.level === level + 1;
    const start = isHeading
      ? { title: line.heading?.text ?? '', rest: '' }
      : layout === 'bullets' && bulletAt(line);
    return start ? { ...start, at, line: line.number } : [];
  });
  const fields: Entry['fields'] = {};
  for (const [index, { title, rest, at, line }] of starts.entries()) {
    const name = fieldCalled(title);
    const until = lines.slice(at + 1, starts[index + 1]?.at);
    const after = lines[at]?.heading ? until : beforeNotes(until, rest !== '');
    const end = lastOf(after) ?? line;
    const own = after.filter(({ number }) => number <= end);
    const isIndented = layout === 'bullets' && own.every(({ text }) => /^(?:$| {2})/.test(text));
    const below = joinLines(isIndented ? own.map((one) => ({ ...one, text: one.text.slice(2) })) : own);
    if (name) fields[name] ??= { text: [rest, below].filter(Boolean).join('\n'), line, end };
  }
  return fields;
}

/** A bullet with a label of its own, or a paragraph that is set apart, is a note and no part of the field. */
function beforeNotes(lines: Line[], isAnswered: boolean): Line[] {
  const end = lines.findIndex(({ text, inert }, at) => {
    if (inert) return false;
    const follows = isAnswered || lines.slice(0, at).some((line) => line.text);
    return LABELLED_BULLET.test(text) || (follows && lines[at - 1]?.text === '' && PROSE.test(text));
  });
  return end < 0 ? lines : lines.slice(0, end);
}

/** The command in a field or on a line: in a fence, in backticks or bare. Several must all succeed. */
export function commandIn(written = ''): string | undefined {
  const lines = scanLines(written);
  const fencedLines = lines.filter(({ language }) => language !== undefined).map(({ text }) => text);
  const steps = fencedLines
    .map((step) => step.replace(/^\$ /, ''))
    .filter((step) => !/^\s*(?:#|$)/.test(step));
  if (steps.length === 0) {
    const bare = (written.startsWith('`') ? codeSpans(written)[0] : written.split('\n')[0])?.trim();
    return bare && !/^(?:none|n\/a|tbd|todo|manual|\{.*\})(?:\W|$)/i.test(bare) ? bare : undefined;
  }
  const isSimple = (step: string) =>
    !/[\\|&{(;#]\s*$|<<|\s#|\b(?:do|then)$/.test(step) && !/['"]/.test(step.replace(/'[^']*'|"[^"]*"/g, ''));
  return steps.length === 1 || steps.every(isSimple)
    ? steps.join(' && ')
    : ['set -e', ...fencedLines].join('\n');
}

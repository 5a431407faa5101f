import { CLASSES } from './classes';
import { GHERKIN } from './gherkin';
import { GO } from './go';
import { JAVASCRIPT } from './javascript';
import type { Language } from './outline';
import { PHP } from './php';
import { PYTHON } from './python';
import { RUBY } from './ruby';
import { RUST } from './rust';
import { Source } from './source';

/** What a file says about its code: a run of comment lines, a docstring, an annotation or a line of tags. */
export interface Remark {
  text: string;
  line: number;
  /** A line of the code that it is inside of. */
  within: number;
  /** From the first of the remarks that it is stacked with, to the line of code right under them. */
  above?: { from: number; to: number };
  /** A blank line follows it, and no code shares its lines. */
  alone: boolean;
  /** No code comes before it. */
  leads: boolean;
  indent: number;
}

/** `marks` finds where annotations start. */
const SYNTAX: Record<Language, { inert: RegExp; marks?: RegExp }> = {
  javascript: { inert: JAVASCRIPT, marks: /\btag\s*:\s*(?:" *"|\[)/g },
  python: { inert: PYTHON, marks: /(?<=^[ \t]*)@[\w.]+\(?/gm },
  // The name of a row is the title of its subtest.
  go: { inert: GO, marks: /\b(?:name|desc)\s*:\s*" *"/g },
  rust: { inert: RUST, marks: /#\[/g },
  classes: { inert: CLASSES, marks: /@[\w.]+\(?|(?<=^[ \t]*)\[(?=[A-Z])/gm },
  ruby: { inert: RUBY },
  php: { inert: PHP, marks: /#\[/g },
  gherkin: { inert: GHERKIN, marks: /(?<=^[ \t]*)@.*/gm },
};

/** These hold what a test feeds to the product. */
const DATA_MARK =
  /^(?:@|#?\[)[\w.]*(?:parametrize|patch[\w.]*|given|example|Source|InlineData|DataRow|TestCase|TestWith|case)\s*\(/;

interface Span {
  kind: 'comment' | 'docstring' | 'mark';
  start: number;
  end: number;
}

export function remarksIn(text: string, language: Language): Remark[] {
  const source = new Source(text, SYNTAX[language].inert);
  const spans = spansIn(source, language);
  const stackStarts: number[] = [];
  const codeBefore: (number | undefined)[] = [];
  for (const [at, { start }] of spans.entries()) {
    const from = spans[at - 1]?.end ?? 0;
    const gap = text.slice(from, start);
    const code = gap.trimEnd().length;
    codeBefore.push(code > 0 ? from + code - 1 : codeBefore[at - 1]);
    stackStarts.push(code > 0 || breaksIn(gap) > 1 ? start : (stackStarts[at - 1] ?? start));
  }

  const remarks: Remark[] = [];
  let [nextCode, isStacked] = [text.length, false];
  for (const [at, { kind, start, end }] of [...spans.entries()].reverse()) {
    const rest = text.slice(end, spans[at + 1]?.start);
    const code = rest.search(/\S/);
    const isTight = breaksIn(code < 0 ? rest : rest.slice(0, code)) < 2;
    if (code >= 0) nextCode = end + code;
    isStacked = isTight && (code >= 0 || isStacked);
    if (kind === 'mark' && DATA_MARK.test(text.slice(start, end))) continue;

    const before = codeBefore[at];
    const [line, indent] = [source.lineAt(start), columnOf(text, start)];
    const trails = before !== undefined && source.lineAt(before) === line;
    // Python has no bracket to show that a comment is the last thing in a block.
    const closes = language === 'python' && kind === 'comment' && indent > columnOf(text, nextCode);
    const isAttached = trails || closes || kind === 'docstring';
    const from = source.lineAt(stackStarts[at] ?? start);
    remarks.push({
      text: text.slice(start, end),
      line,
      within: closes && before !== undefined ? source.lineAt(before) : line,
      above:
        isStacked && !isAttached
          ? {
              from: Math.max(from, before === undefined ? 1 : source.lineAt(before) + 1),
              to: source.lineAt(nextCode),
            }
          : undefined,
      alone: !isStacked && !isAttached,
      leads: before === undefined,
      indent,
    });
  }
  return remarks.reverse();
}

function spansIn(source: Source, language: Language): Span[] {
  const { text, code } = source;
  const { inert, marks } = SYNTAX[language];
  const found: Span[] = [];
  for (const { 0: written, groups, index: start } of text.matchAll(inert)) {
    const end = start + written.length;
    if (groups?.comment) found.push({ kind: 'comment', start, end });
    else if (language === 'python' && source.matchAt(DOCSTRING, start))
      found.push({ kind: 'docstring', start, end });
  }
  for (const { 0: written, index: start } of marks ? code.matchAll(marks) : []) {
    const last = start + written.length - 1;
    found.push({ kind: 'mark', start, end: (/[([]$/.test(written) ? source.closer(last) : last) + 1 });
  }

  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start < last.end) continue;
    const continues =
      last?.kind === 'comment' &&
      span.kind === 'comment' &&
      /^[ \t\r]*\n[ \t]*$/.test(text.slice(last.end, span.start)) &&
      columnOf(text, last.start) === columnOf(text, span.start);
    if (last && continues) last.end = span.end;
    else spans.push(span);
  }
  return spans;
}

/** A literal that is all there is to the first statement of a file or a block. */
const DOCSTRING = /(?<=(?:^\s*|:[ \t\r]*\n\s*)[ru]?)" *"(?=[ \t\r]*(?:\n|$))/y;

const breaksIn = (text: string) => text.split('\n').length - 1;

const columnOf = (text: string, offset: number) =>
  offset >= text.length ? 0 : offset - (text.lastIndexOf('\n', offset - 1) + 1);

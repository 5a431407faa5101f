import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, Source, TRIPLE_QUOTED, unquote } from './source';
import type { Block, Declaration } from './source';

const VERBATIM = /@"(?:""|[^"])*"/;
const KOTLIN_NAME = /`[^`\n]*`/;
export const CLASSES = anyOf(
  SLASH_COMMENT,
  TRIPLE_QUOTED,
  VERBATIM,
  DOUBLE_QUOTED,
  SINGLE_QUOTED,
  KOTLIN_NAME,
);
const CLASS = /(?<![.:\w])class\s+([\p{L}\p{N}_]+)/gu;
const FIRST_ANNOTATION = /@|\[(?<=(?:^|[{};])[ \t]*\[)/gm;
const ANNOTATION = /\s*(?:@[\w.]+\(?|\[)/y;
const MARKS_TEST =
  /[@[,.]\s*(?:(?:Parameterized|Repeated)?Test|Test(?:Factory|Template|Case|CaseSource)|\w*(?:Fact|Theory|TestMethod))\b/;
const METHOD = /([^(){};=]*?)((?<![\p{L}\p{N}_])[\p{L}\p{N}_]+|" *")\s*(?:<[\w, ]+>)?\(/uy;
const DISPLAY_NAME = /DisplayName\s*[(=]\s*("(?:\\.|[^"\\])*")/;

/** Annotated test methods of Java, Kotlin and C#, within their classes. */
export function outlineClasses(text: string): Declaration[] {
  const source = new Source(text, CLASSES);
  const blocks: Block[] = [];
  for (const { 1: title = '', index } of source.code.matchAll(CLASS)) {
    const end = source.next('{;', index);
    // A Kotlin class may have no body, and must not take the next one's.
    const hasBody = !/\b(?:class|fun)\s/.test(source.code.slice(index + 'class'.length, end));
    if (!hasBody) continue;
    const marksStart = Math.max(...[';', '{', '}'].map((mark) => source.code.lastIndexOf(mark, index))) + 1;
    blocks.push({
      kind: 'group',
      title,
      start: index,
      marksStart,
      bodyStart: end,
      end: source.bodyEnd(index),
    });
  }

  let at = 0;
  for (const { index: start } of source.code.matchAll(FIRST_ANNOTATION)) {
    if (start < at) continue;
    at = skipAnnotations(source, start);
    const method = MARKS_TEST.test(source.code.slice(start, at)) && source.matchAt(METHOD, at);
    if (!method) continue;
    const [head, modifiers = '', name = ''] = method;
    if (/\bclass\b/.test(modifiers)) continue;
    const nameStart = at + modifiers.length;
    const displayName = DISPLAY_NAME.exec(text.slice(start, at))?.[1];
    const afterParameters = source.closer(at + head.length - 1) + 1;
    blocks.push({
      kind: 'test',
      title: text.slice(nameStart, nameStart + name.length).replaceAll('`', ''),
      displayName: displayName && unquote(displayName),
      start,
      bodyStart: source.next('{=;', afterParameters),
      end: methodEnd(source, afterParameters),
    });
  }
  return source.nest(blocks);
}

/** The package or namespace that a file's classes are in; empty for the default one. */
export const namespaceOf = (text: string): string =>
  /^[ \t]*(?:package|namespace)\s+([\p{L}\p{N}_.]+)/mu.exec(text)?.[1] ?? '';

function skipAnnotations(source: Source, from: number): number {
  let at = from;
  for (let mark = source.matchAt(ANNOTATION, at); mark; mark = source.matchAt(ANNOTATION, at)) {
    at += mark[0].length;
    if (/[([]$/.test(mark[0])) at = source.closer(at - 1) + 1;
  }
  return at;
}

/** Kotlin's `= expression` ends with its line, C#'s `=> expression` with a semicolon. */
function methodEnd(source: Source, from: number): number {
  const expression = source.matchAt(/\s*(?::[\w\s<>?]+)?=(?!>)\s*/y, from);
  return expression ? source.next('\n', from + expression[0].length) : source.bodyEnd(from);
}

import { WILDCARD } from '../names';
import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, Source, unquote } from './source';
import type { Block, Declaration } from './source';

const TEMPLATE = /`(?:\\[^]|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|[^`\\])*`/;
// A slash starts a regular expression only where a value may start.
const REGULAR_EXPRESSION =
  /\/(?<=(?:[(,=:[!&|?;]|=>|\breturn)\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,1000}\]|[^/\\\n[])+\//;
// An apostrophe after a letter is prose in JSX.
const STRING = new RegExp(`(?<!\\w)${SINGLE_QUOTED.source}`);
export const JAVASCRIPT = anyOf(SLASH_COMMENT, DOUBLE_QUOTED, STRING, TEMPLATE, REGULAR_EXPRESSION);

const CALLEE = /(?<![\w$])(?:[xf]?(?:describe|it|test)|suite|context|specify|[a-z]\w*Test)(?![\w$])/g;
const MODIFIER =
  /\s*\.\s*(describe|only|skip|todo|fixme|fails?|failing|concurrent|sequential|serial|parallel|shuffle|each|for|skipIf|runIf)\b/y;
const TAKES_ARGUMENTS = new Set(['each', 'for', 'skipIf', 'runIf']);
const OPENING = /\s*(?:<[^;"]{0,200}?>\s*)?(?:\(|" *")/y;
const FUNCTION = /=>|\bfunction\b/;
const TABLE_PLACEHOLDER = /%[sdifjoOpc#$%]|\$[\w#]+(?:\.\w+)*/g;

/** Tests of node:test, Vitest, Jest, Mocha and Playwright. */
export function outlineJavaScript(source: Source): Declaration[] {
  const blocks: Block[] = [];
  const ancestors: Block[] = [];
  const loops = loopsIn(source);
  let [passed, loopsUntil] = [0, -1];
  for (const { 0: callee, index } of source.code.matchAll(CALLEE)) {
    const block = readCall(source, callee, index);
    if (!block || /\b(?:test|it)\s*\.\s*$/.test(source.code.slice(Math.max(0, index - 20), index))) continue;
    for (let loop = loops[passed]; loop && loop.start < index; loop = loops[++passed])
      loopsUntil = Math.max(loopsUntil, loop.end);
    while ((ancestors.at(-1)?.end ?? Infinity) < index) ancestors.pop();
    // Each group adds two brackets, its call's and its callback's. Any more may be a helper's.
    const shared = block.depth > 2 * ancestors.length;
    ancestors.push(block);
    blocks.push({ ...block, shared, repeats: block.repeats === true || index < loopsUntil });
  }
  return source.nest(blocks);
}

function readCall(source: Source, callee: string, start: number): (Block & { depth: number }) | undefined {
  const call = followChain(source, start + callee.length);
  if (!call) return undefined;
  const { modifiers, open } = call;
  const end = source.closer(open);
  const titleEnd = source.next(',', open + 1);
  const titleCode = source.code.slice(open + 1, titleEnd);
  const rest = source.code.slice(titleEnd + 1, end);

  // Other calls look alike: `pattern.test('text')`, `test.skip(isSlow, 'why')`, `runTest('input')`.
  const plain = source.code[start - 1] !== '.' && !callee.endsWith('Test') && /^\s*"/.test(titleCode);
  if (FUNCTION.test(titleCode) || !(plain || FUNCTION.test(rest))) return undefined;

  const repeats = modifiers.includes('each') || modifiers.includes('for');
  const title = readTitle(source, open + 1, titleEnd);
  return {
    kind: /describe|suite|context/.test(callee) || modifiers.includes('describe') ? 'group' : 'test',
    title: repeats ? title.replace(TABLE_PLACEHOLDER, (mark) => (mark === '%%' ? '%' : WILDCARD)) : title,
    start,
    bodyStart: callbackBody(source, titleEnd, end),
    end,
    depth: source.depth(open),
    todo: modifiers.includes('todo') || rest.trim() === '',
    repeats,
  };
}

/** Where the body starts of the function that is written among a call's further arguments. */
function callbackBody(source: Source, from: number, to: number): number | undefined {
  for (let at = from + 1; at < to; at = source.next(',', at) + 1) {
    if (source.matchAt(/\s*(?:async\s+)?function\b/y, at)) return source.bodyStart(at);
    const arrow = source.next('=,', at);
    if (source.code.startsWith('=>', arrow)) return arrow + '=>'.length;
  }
  return undefined;
}

/** Steps over `.skip.each(table)` to the bracket that holds the title. */
function followChain(source: Source, from: number): { modifiers: string[]; open: number } | undefined {
  const modifiers: string[] = [];
  let at = from;
  for (let link = source.matchAt(MODIFIER, at); link; link = source.matchAt(MODIFIER, at)) {
    const [written, modifier = ''] = link;
    modifiers.push(modifier);
    at += written.length;
    if (!TAKES_ARGUMENTS.has(modifier)) continue;
    at += source.matchAt(OPENING, at)?.[0].length ?? 0;
    if (source.code[at - 1] === '(') at = source.closer(at - 1) + 1;
  }
  const opening = source.matchAt(OPENING, at)?.[0];
  return opening?.endsWith('(') ? { modifiers, open: at + opening.length - 1 } : undefined;
}

/** Joins the terms of `'a ' + b`, with a wildcard for each that is not a literal. */
function readTitle(source: Source, from: number, to: number): string {
  let title = '';
  for (let at = from; at < to;) {
    const end = source.next('+,', at);
    const [, indent, blanked] = /^(\s*)(" *")\s*$/.exec(source.code.slice(at, end)) ?? [];
    const start = at + (indent?.length ?? 0);
    const literal = blanked && source.text.slice(start, start + blanked.length);
    if (!literal) title += WILDCARD;
    else if (!literal.startsWith('`')) title += unquote(literal);
    else title += unquote(literal.replace(/(?<!\\)\$\{(?:[^{}]|\{[^{}]*\})*\}/g, WILDCARD));
    at = end + 1;
  }
  return title;
}

function loopsIn(source: Source): { start: number; end: number }[] {
  return [...source.code.matchAll(/\b(?:for|while)\s*\(|\.(?:forEach|map)\(/g)].map(({ 0: head, index }) => {
    const close = source.closer(index + head.length - 1);
    if (head.startsWith('.')) return { start: index, end: close };
    const body = close + 1 + (source.matchAt(/\s*/y, close + 1)?.[0].length ?? 0);
    return { start: index, end: source.next(';\n', body) };
  });
}

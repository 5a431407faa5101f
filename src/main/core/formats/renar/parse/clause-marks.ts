/** Finds the lines on which the clauses of a contract document start, whatever its shape. */
import { plainText, tableCells, type Line } from '../../../text/markdown';
import { kindOfId } from '../ids';
import { ANY_LABEL, NUMBER, SIGN, USUAL_LABEL } from './targets';

export interface Mark {
  line: Line;
  /** `§2.1`, `FR-001`, `§Payments` or `¶3`. */
  name: string;
  alias?: string;
  /** The rest of the line. */
  lead: string;
  /** How plainly the line says that it is a clause: `§2.1` or `2.1.`; `2.1`; `2.` as in any list. */
  form: 'heading' | 'explicit' | 'decimal' | 'list' | 'label' | 'paragraph';
}

const END = String.raw`(\\?[.):])?(?:\*\*|__)?[.:]?(?:\s+|$|(?<=\.)(?=\p{Lu}))(?:[—–-]\s+)?`;
const opening = (mark: string) =>
  new RegExp(String.raw`^\s*(?:[-*+]\s+|\d+[.)]\s+(?=\W{0,2}§))?(\*\*|__)?${mark}${END}(.*)$`, 'u');
const BY_NUMBER = opening(`(${SIGN})?(${NUMBER})`);
const BY_USUAL_LABEL = opening(`()(${USUAL_LABEL})`);
const BY_ANY_LABEL = opening(`()(${ANY_LABEL})`);
const ALIAS = new RegExp(`^\\W{0,3}(${USUAL_LABEL})|[([](${USUAL_LABEL})[)\\]]$`, 'u');
const CITES_ANOTHER_DOCUMENT = /^(?:of (?:the )?\p{Lu}|ТЗ(?: \p{Ll}|[.,-]))/u;
export const ANNEX = /^(?:annex|annexes|appendix|приложени[ея])(?:$|[:.]|\s+(?:№|No\b|\d|\S(?![\p{L}\d])))/iu;

export function clauseMarks(lines: readonly Line[]): Mark[] {
  const text = withoutAnnexes(lines).filter((line) => !line.inert);
  const candidates = text.flatMap((line) => markOn(line) ?? []);
  const marks = inSequence(candidates);
  if (marks.some((mark) => mark.form !== 'list')) return marks;
  const headings = sectionHeadings(text);
  // Lists that start again under each heading are not the numbering of the document.
  const numbered = headings.length === 0 || marks.length === candidates.length ? marks : [];
  const all = [...numbered, ...headings].sort((a, b) => a.line.number - b.line.number);
  return all.filter((mark, index) => mark.form === 'list' || all[index + 1]?.form !== 'list');
}

/** The last resort, for a text with neither numbers nor headings. */
export function paragraphMarks(lines: readonly Line[]): Mark[] {
  const isText = (line?: Line) =>
    line !== undefined && !line.heading && (line.inert || /[\p{L}\d]/u.test(line.text));
  return lines
    .filter((line, index) => !line.inert && isText(line) && !isText(lines[index - 1]))
    .map((line, index) => ({ line, name: `¶${index + 1}`, lead: line.text, form: 'paragraph' }));
}

/** Annexes number their own points, and those have no address. */
function withoutAnnexes(lines: readonly Line[]): Line[] {
  let annexLevel: number | undefined;
  return lines.filter(({ heading }) => {
    if (heading && heading.level <= (annexLevel ?? Infinity))
      annexLevel = ANNEX.test(plainText(heading.text)) ? heading.level : undefined;
    return annexLevel === undefined;
  });
}

function markOn(line: Line): Mark | undefined {
  const text = line.heading?.text ?? tableCells(line.text)?.join(' ') ?? line.text;
  const byNumber = BY_NUMBER.exec(text);
  const [, bold, sign, name, dot, rest = ''] =
    byNumber ?? (line.heading ? BY_ANY_LABEL : BY_USUAL_LABEL).exec(text) ?? [];
  if (name === undefined || kindOfId(name)) return undefined;
  // Bold that spans the number and the title is opened again for the title.
  const lead = bold && rest.split(bold).length % 2 === 0 ? bold + rest : rest;
  if (!byNumber) return { line, name, lead, form: line.heading ? 'heading' : 'label' };
  const alias = ALIAS.exec(lead);
  const mark = { line, name: `§${name}`, alias: alias?.[1] ?? alias?.[2], lead };
  if (line.heading) return { ...mark, form: 'heading' };
  if (sign && CITES_ANOTHER_DOCUMENT.test(lead)) return undefined;
  if (sign?.startsWith('§') || (dot && (sign ?? name.includes('.')))) return { ...mark, form: 'explicit' };
  if (name.includes('.')) return { ...mark, form: 'decimal' };
  return dot && !/^\s/.test(line.text) ? { ...mark, form: 'list' } : undefined;
}

/** Drops what only looks like a clause: a list, a quantity, or a cross-reference that starts a line. */
function inSequence(candidates: Mark[]): Mark[] {
  const headed = new Set(candidates.filter((mark) => mark.form === 'heading').map((mark) => mark.name));
  const listsAreClauses = headed.size === 0 && !candidates.some((mark) => mark.line.text.includes(mark.name));
  const seen = new Set<string>();
  let last = '§0';
  let lastListItem: Mark | undefined;
  return candidates.filter((mark) => {
    const { form, name, lead } = mark;
    const isNew = !seen.has(name) && !headed.has(name);
    const startsSentence = !/^\p{Ll}/u.test(lead);
    const continuesList = lastListItem?.line.number === mark.line.number - 1;
    const accepted =
      form === 'heading' ||
      (form === 'label' && isNew) ||
      (form === 'explicit' && (startsSentence || (isNew && follows(name, last)))) ||
      (form === 'decimal' && isNew && startsSentence && (follows(name, last) || isInSection(name, last))) ||
      (form === 'list' && listsAreClauses && !continuesList && follows(name, last));
    if (!accepted && form === 'list') lastListItem = mark;
    if (accepted) seen.add(name);
    if (accepted && name.startsWith('§')) last = name;
    return accepted;
  });
}

const numbersOf = (name: string): number[] =>
  name
    .slice(1)
    .split('.')
    .map((part) => parseInt(part));

/** Whether `name` can come next: `§2.1`, `§3` and `§3.1` all follow `§2`. */
function follows(name: string, last: string): boolean {
  const [next, previous] = [numbersOf(name), numbersOf(last)];
  const step = next.findIndex((number, index) => number !== previous[index]);
  return next[step] === (previous[step] ?? 0) + 1 && next.slice(step + 1).every((number) => number === 1);
}

const isInSection = (name: string, last: string): boolean =>
  last === '§0' || numbersOf(name)[0] === numbersOf(last)[0];

/** Every heading but the title of the document. */
function sectionHeadings(lines: readonly Line[]): Mark[] {
  const headings = lines.filter((line) => line.heading?.text);
  const [first, ...others] = headings;
  const isTitle =
    first?.heading?.level === 1 &&
    (others.every((line) => line.heading?.level !== 1) || kindOfId(first.heading.text));
  return (isTitle ? others : headings).map((line) => {
    const lead = line.heading?.text ?? '';
    return { line, name: `§${plainText(lead)}`, lead, form: 'heading' };
  });
}

import { joinLines, type Line } from '../../../text/markdown';
import type { Part } from '../artifact';
import type { Mark } from './clause-marks';
import { isTitle, titleFrom } from './title';

const CLOSING_RULE = /(?:^|\n\n?)(?:-{3,}|\*{3,})$/;

export function clause(name: string, heading: string, body: string, line: number): Part {
  const title = titleFrom(heading) || titleFrom(body) || name;
  return { name, title, body, wording: [name, title, body].join('\n'), fields: {}, line, references: [] };
}

/** Cuts a text at its marks into clauses, in document order. */
export function clausesAt(marks: Mark[], lines: readonly Line[]): Part[] {
  const parents = parentsOf(marks, lines);
  const withChildren = new Set(parents.values());
  const offset = lines[0]?.number ?? 1;
  const parts = new Map<Mark | undefined, Part>();
  marks.forEach((mark, index) => {
    const { name, alias, lead, line } = mark;
    const span = lines.slice(line.number - offset + 1, (marks[index + 1]?.line.number ?? Infinity) - offset);
    const body = ownText(mark, span, withChildren.has(mark));
    const part = clause(name, line.heading || !body ? lead : body, body, line.number);
    parts.set(mark, { ...part, alias, parent: parts.get(parents.get(mark)) });
  });
  return [...parts.values()];
}

/** The words on the marked line count as text unless they are only a title for what follows. */
function ownText({ line, lead }: Mark, span: Line[], hasChildren: boolean): string {
  const end = span.findIndex(({ heading }) => heading && heading.level <= (line.heading?.level ?? Infinity));
  const own = end < 0 ? span : span.slice(0, end);
  const below = joinLines(own).replace(CLOSING_RULE, '');
  if (!below) return hasChildren && isTitle(lead) ? '' : lead;
  if (!lead || (line.heading && isTitle(lead))) return below;
  return lead + (line.heading || !own[0]?.text ? '\n\n' : '\n') + below;
}

/** A clause lies in the one whose number it extends, else in the heading or numbered line above it. */
function parentsOf(marks: Mark[], lines: readonly Line[]): Map<Mark, Mark | undefined> {
  const markOn = new Map(marks.map((mark) => [mark.line, mark]));
  const byName = new Map<string, Mark>();
  const parents = new Map<Mark, Mark | undefined>();
  let open: Mark[] = [];
  for (const line of lines) {
    const mark = markOn.get(line);
    if (!mark && !line.heading) continue;
    const depth = line.heading?.level ?? (mark?.form === 'label' ? Infinity : LINE_DEPTH);
    open = open.filter((outer) => (outer.line.heading?.level ?? LINE_DEPTH) < depth);
    if (!mark) continue;
    const around = open.findLast((outer) => !(isNumber(mark.name) && isNumber(outer.name)));
    parents.set(mark, extended(mark.name, byName) ?? around);
    byName.set(mark.name, mark);
    if (mark.form !== 'label') open.push(mark);
  }
  return parents;
}

/** A numbered line lies deeper than any heading. */
const LINE_DEPTH = 7;

const isNumber = (name: string): boolean => /^§\d/.test(name);

function extended(name: string, byName: Map<string, Mark>): Mark | undefined {
  const shorter = name.replace(/\.\d+$|(?<=\d)\p{L}$/u, '');
  return shorter === name ? undefined : (byName.get(shorter) ?? extended(shorter, byName));
}

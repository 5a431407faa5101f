import { joinLines, plainText, tableCells, type Line } from '../../../text/markdown';
import type { Part } from '../artifact';
import { titleFrom } from './title';

const MARK = /^§ ?(\S+?)\.?(?:\s+(.*))?$/;
const RULE = /^(?:-{3,}|\*{3,})$/;
const DEEPEST_HEADING = 6;

interface Found {
  name: string;
  heading: string;
  level: number;
  line: number;
  text: Line[];
  parent?: Found;
}

/**
 * For a text whose clauses are exactly the headings that start with `§`, so that nothing has to be guessed.
 * The text of a clause ends at the next clause, at a rule, or at a heading as high as its own.
 */
export function markedClauses(lines: readonly Line[]): Part[] {
  const found: Found[] = [];
  let open: Found[] = [];
  let current: Found | undefined;
  for (const line of lines) {
    const level = line.heading?.level ?? Infinity;
    const [, number, heading = ''] = MARK.exec(line.heading?.text ?? '') ?? [];
    if (number !== undefined) {
      const name = `§${number}`;
      open = open.filter((outer) => outer.level < level || liesPastHeadings(name, level, outer));
      current = { name, heading, level, line: line.number, text: [], parent: open.at(-1) };
      found.push(current);
      open.push(current);
    } else if (level <= (current?.level ?? 0) || (!line.inert && RULE.test(line.text))) current = undefined;
    else current?.text.push(line);
  }
  const parents = new Set(found.map(({ parent }) => parent));
  const parts = new Map<Found | undefined, Part>();
  for (const one of found)
    parts.set(one, { ...toPart(one, parents.has(one)), parent: parts.get(one.parent) });
  return [...parts.values()];
}

/** Markdown has six levels of heading. Below those, the numbers alone say what lies in what. */
const liesPastHeadings = (name: string, level: number, outer: Found): boolean =>
  level === DEEPEST_HEADING && name.startsWith(`${outer.name}.`);

function toPart({ name, heading, line, text }: Found, hasSubclauses: boolean): Part {
  // A heading with nothing under it is all that the clause says.
  const body = joinLines(text) || (hasSubclauses ? '' : heading);
  const title = plainText(heading).replace(/[.:]$/, '') || titleOfText(body) || name;
  return { name, title, body, wording: [name, title, body].join('\n'), fields: {}, line, references: [] };
}

/** The first line, or the first row of a table that has words in it. */
function titleOfText(body: string): string {
  const line = body.split('\n').find((text) => /[\p{L}\d]/u.test(text)) ?? '';
  const cells = tableCells(line);
  return titleFrom(cells ? cells.filter(Boolean).join(', ') : line);
}

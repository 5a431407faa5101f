import { joinLines, type Line } from '../../../text/markdown';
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
  const title = heading.replace(ESCAPED, '$1').replace(/[.:]$/, '') || titleOfText(body) || name;
  return { name, title, body, wording: [name, title, body].join('\n'), fields: {}, line, references: [] };
}

const ESCAPED = /\\([!-/:-@[-`{-~])/g;
const PRIVATE_AREA = 0xe000;

/** An escaped sign is the user's text. It is hidden while the markup is taken off, and then put back. */
function titleOfText(body: string): string {
  const [firstLine = ''] = body.replace(/^\|[ |]*\n.*\n/, '').split(/(?<=[^\\](?:\\\\)*)\\\n|\n(?=\|)/, 1);
  const hidden = firstLine
    .replace(ESCAPED, (_, sign: string) =>
      '.:)'.includes(sign) ? sign : String.fromCharCode(PRIVATE_AREA + sign.charCodeAt(0)),
    )
    .replace(/^\| | \|$/g, '');
  return titleFrom(hidden).replace(/[\uE021-\uE07E]/g, (sign) =>
    String.fromCharCode(sign.charCodeAt(0) - PRIVATE_AREA),
  );
}

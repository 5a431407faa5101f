/** Finds the documents in a text that may be one file, several in a row, or a chat answer with code fences. */

export interface Piece {
  /** From the dashes that open its front matter. */
  text: string;
  /** In the whole text, from 1. */
  line: number;
}

const DASHES = /^---\s*$/;
const FIELD = /^(?:#\s*\S+\.md|["']?[A-Za-z][\w.-]*["']?\s*:)/;
const NAMES_A_TEST = /^["']?(?:id|verifies)["']?\s*:/i;
const FENCE = /^(?:`{3,}|~{3,})/;
const BARE_FENCE = /^(?:`{3,}|~{3,})\s*$/;
const BLANK_OR_RULE = /^[\s*_=-]*$/;
const FILE_NAME = /^(?!```|~~~)\W*(?:file\W*)?(?:[\w-]+\/)*[\w-]+\.md\W*$/i;

const standsBetween = (line = '') => BLANK_OR_RULE.test(line) || FILE_NAME.test(line);
const fencesIn = (lines: string[]) => lines.filter((line) => FENCE.test(line)).length;

export function splitAnswer(text: string): Piece[] {
  const lines = text.split('\n');
  const heads = frontMattersIn(lines);
  return heads.map(({ start, end }, at) => {
    const next = heads[at + 1];
    const body = withinFence(lines.slice(end + 1, next && leadOf(lines, next.start)));
    const last = body.findLastIndex((line) => (next ? !standsBetween(line) : !BLANK_OR_RULE.test(line)));
    return {
      text: `${[...lines.slice(start, end + 1), ...body.slice(0, last + 1)].join('\n')}\n`,
      line: start + 1,
    };
  });
}

/** One that is never closed, as in an answer that was cut off, runs to the end. */
function frontMattersIn(lines: string[]): { start: number; end: number }[] {
  const rules = lines.flatMap((line, index) => (DASHES.test(line) ? index : []));
  const heads: { start: number; end: number }[] = [];
  rules.forEach((start, at) => {
    const end = rules[at + 1] ?? lines.length;
    const inside = lines.slice(start + 1, end).filter((line) => line.trim());
    const opens = FIELD.test(inside[0] ?? '') && inside.some((line) => NAMES_A_TEST.test(line));
    if (opens && heads.at(-1)?.end !== start) heads.push({ start, end });
  });
  return heads;
}

/** Where a document begins: at the fence that opens before it, if one does. */
function leadOf(lines: string[], start: number): number {
  let index = start - 1;
  while (index > 0 && standsBetween(lines[index])) index--;
  // After an odd number of fences, this one closes a block of the document before.
  return FENCE.test(lines[index] ?? '') && fencesIn(lines.slice(0, index)) % 2 === 0 ? index : start;
}

/** An odd fence closes one that opened above. It is the last, since the steps may hold fences of the same length. */
function withinFence(body: string[]): string[] {
  if (fencesIn(body) % 2 === 0) return body;
  const first = body.findIndex((line) => line.trim());
  const wrapsFieldsOnly = BARE_FENCE.test(body[first] ?? '');
  if (wrapsFieldsOnly) return body.map((line, index) => (index === first ? '' : line));
  const last = body.findLastIndex((line) => FENCE.test(line));
  return BARE_FENCE.test(body[last] ?? '') ? body.slice(0, last) : body;
}

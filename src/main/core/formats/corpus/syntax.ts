/** The four ways in which a corpus spec has been written. */
import { codeSpans, itemsOf, oneLine, partsOf, rowsOf, under } from '../../text/blocks';
import { joinLines, plainText, type Line } from '../../text/markdown';
import { speller } from '../spelling';

export type Binding =
  | { kind: 'manual'; why: string }
  /** `slot` is of the Commands table, and `command` is written out. */
  | { kind: 'test' | 'command'; slot?: string; command?: string; file?: string; name?: string };

export interface Written {
  id: string;
  title: string;
  body: string;
  line: number;
  bindings: Binding[];
  then?: string;
  /** What its Result cell says. */
  claimed?: string;
}

const ID = String.raw`(?:AC|C|I|IF)-?\d+[a-z]?`;
export const spelt = speller(new RegExp(`^${ID}$`), 'document');

const LABELLED = new RegExp(String.raw`^\**(${ID})\**\s*[:.—–-]?\**\s*(.*)$`);
const SOL_HEAD = new RegExp(String.raw`^(?:REQ|CONSTRAINT|INVARIANT|INTERFACE) (${ID}):\s*(.*)$`);
const VERIFY_WITH = /^\s*(?:[-*] )?\**Verify with:?\**:?\s*/i;
const KIND = /^(?:test|command|manual)$/i;
/** What stands between two bindings, as against a remark on the one before. */
const NEXT_BINDING =
  /(?<=[`)])\s*(?:(?:[,;+]|<br\s*\/?>|&&)\s*(?:(?:and|then) )*|(?:(?:and|then|plus) )+)(?=`)/i;
const TEST_FILE = /(?:^|\/)(?:[^/]+[._](?:test|spec)\.\w+|test_[^/]+\.py|(?:tests?|__tests__)\/.+\.\w+)$/;

export const criteriaIn = (lines: Line[]): Written[] =>
  [...tabled(lines), ...inSol(lines), ...headed(lines)].sort((a, b) => a.line - b.line);

const CRITERIA_HEADING = /acceptance criteria/i;

/** The rows that stand in a table of criteria, and would be lost for want of an id. */
export function rowsWithoutId(all: Line[]): number[] {
  const rows = rowsOf(under(all, CRITERIA_HEADING));
  return rows
    .filter(({ cells: [first = '', kind = ''] }) => KIND.test(plainText(kind)) && !LABELLED.test(first))
    .map(({ line }) => line);
}

function tabled(all: Line[]): Written[] {
  const lines = under(all, CRITERIA_HEADING);
  const rows = rowsOf(lines).flatMap(({ cells: [first = '', kind = '', binding = '', result = ''], line }) =>
    labelled(first, line).map((one) => ({ ...one, bindings: ofCells(kind, binding), claimed: result })),
  );
  return [
    ...rows,
    ...itemsOf(lines).flatMap(({ text, line }) => (text.startsWith('**') ? labelled(text, line) : [])),
  ];
}

function labelled(text: string, line: number): Written[] {
  const [, id, body = ''] = LABELLED.exec(text) ?? [];
  return id ? [{ id, title: plainText(body), body, line, bindings: [] }] : [];
}

function ofCells(kindCell: string, cell: string): Binding[] {
  const kind = plainText(kindCell).toLowerCase();
  if (kind === 'manual') return [{ kind, why: cell }];
  const parts = cell.includes('`')
    ? cell.split(NEXT_BINDING)
    : cell.split(/\s*(?:<br\s*\/?>|[,;] (?=\S+$))\s*/);
  let file: string | undefined;
  return parts
    .flatMap((part): Binding | [] => {
      const [named = part, name] = codeSpans(part);
      if (!named || /^(?:tbd|todo|n\/a|-)$/i.test(named)) return [];
      if (kind === 'command') return { kind, slot: named.split('>').at(-1)?.trim() };
      if (kind !== 'test') return [];
      const target = targetOf(named);
      // What is no file is one more case of the file before it.
      if (file && !/\.\w+$/.test(target.file)) return { kind, slot: 'Test', file, name: named };
      file = target.file;
      return { kind, slot: 'Test', name, ...target };
    })
    .filter((one, at, all) => !isOnlyTheFileOf(all[at + 1], one));
}

const isOnlyTheFileOf = (next: Binding | undefined, one: Binding) =>
  one.kind === 'test' && next?.kind === 'test' && !one.name && one.file === next.file;

function targetOf(written: string): { file: string; name?: string } {
  const [, file = written, name] = /^(.*?)(?:#|::| > )(.+)$/.exec(written) ?? [];
  return name ? { file, name } : { file };
}

function inSol(lines: Line[]): Written[] {
  return lines.flatMap(({ text, number, inert }, at) => {
    const [, id, rest = ''] = (inert ? undefined : SOL_HEAD.exec(text)) ?? [];
    if (!id) return [];
    const ends = (next: Line) =>
      !next.text || next.heading !== undefined || /^[A-Z]+ [A-Z]+-\d+.*:$/.test(next.text);
    const end = lines.findIndex((next, index) => index > at && ends(next));
    const block = [rest, ...lines.slice(at + 1, end < 0 ? undefined : end).map((line) => line.text.trim())];
    const said = block.filter((line) => line && !/^(?:VERIFY BY|WRITES|READS|RISK|DEPENDS ON)\b/.test(line));
    const title = plainText(said.filter((line) => !line.startsWith('BECAUSE')).join(' '));
    const bindings = block.flatMap((line) => ofSol(/^VERIFY BY\s+(.+)$/.exec(line)?.[1]));
    return { id, title, body: said.join('\n'), line: number, bindings };
  });
}

/** `method[:scope]:adapter:artifact[#selector]` */
function ofSol(binding: string | undefined): Binding[] {
  if (!binding) return [];
  const [, method = '', slot = '', artifact = ''] =
    /^(\w+)(?::(?:unit|integration|e2e)(?=:))?(?::([^:]*))?(?::(.*))?$/.exec(binding) ?? [];
  if (method === 'manual' || method === 'monitor')
    return [{ kind: 'manual', why: [slot, artifact].filter(Boolean).join(': ') }];
  if (!slot) return [];
  const target = targetOf(artifact);
  const isTest = artifact !== '' && (method === 'test' || TEST_FILE.test(target.file));
  return [
    isTest ? { kind: 'test', slot, ...target } : { kind: method === 'test' ? 'test' : 'command', slot },
  ];
}

function headed(lines: Line[]): Written[] {
  return partsOf(lines, new RegExp(`^${ID}(?![\\w-])`)).flatMap(({ title, line, lines: own }) =>
    labelled(title, line).map((written) => {
      const verifying = own.flatMap(({ text, inert }, at) =>
        !inert && VERIFY_WITH.test(text) ? [paragraphAt(own, at)] : [],
      );
      return {
        ...written,
        body: joinLines(own.filter((one) => !verifying.flat().includes(one))),
        bindings: verifying.flatMap((said) => ofProse(oneLine(joinLines(said).replace(VERIFY_WITH, '')))),
        then: itemsOf(own).find(({ text }) => /^\**Then:/.test(text))?.text,
      };
    }),
  );
}

function paragraphAt(lines: Line[], start: number): Line[] {
  const stop = lines.findIndex(
    ({ text }, at) => at > start && (/^\s*(?:$|[-*] |#)/.test(text) || VERIFY_WITH.test(text)),
  );
  return lines.slice(start, stop < 0 ? undefined : stop);
}

function ofProse(text: string): Binding[] {
  const manual = /^`?manual\b`?\s*[:—–-]*\s*(.*)$/i.exec(text);
  if (manual) return [{ kind: 'manual', why: manual[1] ?? '' }];
  // A code span is another binding only where it follows the last one at once: later ones belong to a remark.
  const [first = '', ...rest] = text.split(NEXT_BINDING);
  const end = [first, ...rest].findIndex((part) => !/^`[^`]+`(?:\s*\([^()]*\))?$/.test(part));
  const others = end < 0 ? rest : rest.slice(0, end);
  return [
    ofCommand(first),
    ...others.map((part) => (part.startsWith('`manual`') ? ofProse : ofCommand)(part)),
  ].flat();
}

/** Nothing here says whether it is a test, so a command that names a test file or a case is one. */
function ofCommand(text: string): Binding[] {
  const [command] = text.startsWith('`') ? codeSpans(text) : [];
  if (!command || /^(?:tbd|todo|<.*>)$/i.test(command)) return [];
  if (/^cmd[A-Z]\w*$|^AGENTS\.md >/.test(command)) return ofCells('command', command);
  const name = /\bcase `([^`]+)`/.exec(text)?.[1];
  const file = command.split(/\s+|::/).find((word) => /^[\w./@-]+$/.test(word) && TEST_FILE.test(word));
  if (file === command) return [{ kind: 'test', slot: 'Test', file, name }];
  return [
    {
      kind: (file ?? name ?? /\b(?:test|pytest|vitest|jest)\b/.exec(command)) ? 'test' : 'command',
      command,
      file,
      name,
    },
  ];
}

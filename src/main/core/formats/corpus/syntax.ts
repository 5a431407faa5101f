/** The four ways in which a corpus spec has been written. */
import { codeSpans, itemsOf, oneLine, partsOf, rowsOf, under } from '../../text/blocks';
import { joinLines, plainText, type Line } from '../../text/markdown';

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
const LABELLED = new RegExp(String.raw`^\**(${ID})\**\s*[:.—–-]?\**\s*(.*)$`);
const SOL_HEAD = new RegExp(String.raw`^(?:REQ|CONSTRAINT|INVARIANT|INTERFACE) (${ID}):\s*(.*)$`);
const VERIFY_WITH = /^\s*(?:[-*] )?\**Verify with:?\**:?\s*/i;
const TEST_FILE = /(?:^|\/)(?:[^/]+[._](?:test|spec)\.\w+|test_[^/]+\.py|(?:tests?|__tests__)\/.+\.\w+)$/;

export const criteriaIn = (lines: Line[]): Written[] =>
  [...tabled(lines), ...inSol(lines), ...headed(lines)].sort((a, b) => a.line - b.line);

function tabled(all: Line[]): Written[] {
  const lines = under(all, /acceptance criteria/i);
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
  const [named = cell, name] = codeSpans(cell);
  if (!named || /^(?:tbd|todo|n\/a|-)$/i.test(named)) return [];
  if (kind === 'command') return [{ kind, slot: named.split('>').at(-1)?.trim() }];
  return kind === 'test' ? [{ kind, slot: 'Test', name, ...targetOf(named) }] : [];
}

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
      const start = own.findIndex(({ text, inert }) => !inert && VERIFY_WITH.test(text));
      const stop = own.findIndex(({ text }, at) => at > start && /^\s*(?:$|[-*] |#)/.test(text));
      const verifying = start < 0 ? [] : own.slice(start, stop < 0 ? undefined : stop);
      return {
        ...written,
        body: joinLines(own.filter((one) => !verifying.includes(one))),
        bindings: ofProse(oneLine(joinLines(verifying).replace(VERIFY_WITH, ''))),
        then: itemsOf(own).find(({ text }) => /^\**Then:/.test(text))?.text,
      };
    }),
  );
}

/** Nothing here says whether it is a test, so a command that names a test file or a case is one. */
function ofProse(text: string): Binding[] {
  const manual = /^`?manual\b`?\s*[:—–-]*\s*(.*)$/i.exec(text);
  if (manual) return [{ kind: 'manual', why: manual[1] ?? '' }];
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
